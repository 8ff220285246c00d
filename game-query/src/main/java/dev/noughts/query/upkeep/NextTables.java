package dev.noughts.query.upkeep;

import dev.noughts.log.view.Merge;
import dev.noughts.log.view.ViewTables;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The second set of a view's tables, shaped like the live one. It is filled with only its primary keys, since building the
 * other indexes at the end is much cheaper than keeping them up to date. Each has a backlog, for a {@link Merge}.
 */
record NextTables(JdbcClient jdbc, List<String> names, String prefix) {

    private static final String CREATE = """
            select format('create table next_%I (like %1$I including all excluding indexes, constraint next_%I %s) %s',
                          relname, conname, pg_get_constraintdef(k.oid),
                          'with (' || array_to_string(reloptions, ', ') || ')')
            from pg_class t join pg_constraint k on conrelid = t.oid and contype = 'p'
            where t.oid = :table::regclass
            """;

    private static final String MISSING_INDEXES = """
            select format('create %s index %I on %I %s', case when indisunique then 'unique' end, 'next_' || relname,
                          'next_' || :table, substring(pg_get_indexdef(indexrelid) from ' USING .*'))
            from pg_index join pg_class on oid = indexrelid
            where indrelid = :table::regclass and to_regclass(quote_ident('next_' || relname)) is null
            """;

    private static final String RENAME_INDEXES = """
            select format('alter index %I rename to %I', relname, substr(relname, length('next_') + 1))
            from pg_index join pg_class on oid = indexrelid
            where indrelid = :table::regclass
            """;

    // Grants, publications, and whatever depends on the table: an SQL view, a trigger, a policy, a foreign key.
    // The triggers that keep score_band are not an operator's.
    private static final String HAS_ATTACHMENTS = """
            select relacl is not null or relrowsecurity
                or exists (select from pg_attribute where attrelid = t.oid and attacl is not null)
                or exists (select from pg_publication_tables
                           where schemaname = current_schema() and tablename = relname)
                or exists (select from pg_depend where refobjid in (t.oid, t.reltype) and deptype in ('n', 'a')
                           and classid not in ('pg_class'::regclass, 'pg_constraint'::regclass, 'pg_attrdef'::regclass)
                           and (classid, objid) not in (
                               select tableoid, oid from pg_trigger where tgfoid = 'keep_score_bands'::regproc))
                or exists (select from pg_constraint where confrelid = t.oid)
            from pg_class t where oid = ?::regclass
            """;

    ViewTables tables() {
        return new ViewTables(jdbc, prefix);
    }

    ViewTables loading() {
        return new ViewTables(jdbc, prefix, true);
    }

    void drop() {
        dropBacklogs();
        names.forEach(table -> run("drop table if exists " + prefix + table));
    }

    void createEmpty() {
        drop();
        for (String table : names) {
            runEach(CREATE, table);
            run("create table %s%s with (autovacuum_enabled = false) as table %s with no data"
                    .formatted(prefix, Merge.backlogOf(table), table));
        }
    }

    /** Readies the tables for queries; false if they were ready before. */
    boolean index() {
        int built = 0;
        for (String table : names) {
            built += runEach(MISSING_INDEXES, table);
        }
        if (built > 0) {
            names.forEach(table -> run("analyze " + prefix + table));
        }
        return built > 0;
    }

    /** A live table to which an operator has attached something stays, and gets the new rows. A swap is quicker. */
    List<String> mendAttached() {
        List<String> attached = names.stream().filter(this::hasAttachments).toList();
        attached.forEach(table -> new TwinTables(jdbc, table, prefix + table).mend());
        return attached;
    }

    void replaceLive(List<String> mended) {
        // Readers queue behind a waiting drop, so it gives up quickly; the step is then tried again.
        run("set local lock_timeout = '200ms'");
        for (String table : names) {
            if (mended.contains(table)) {
                run("drop table " + prefix + table);
            } else {
                run("drop table " + table);
                run("alter table " + prefix + table + " rename to " + table);
                runEach(RENAME_INDEXES, table);
            }
        }
    }

    void dropBacklogs() {
        names.forEach(table -> run("drop table if exists " + prefix + Merge.backlogOf(table)));
    }

    private boolean hasAttachments(String table) {
        return jdbc.sql(HAS_ATTACHMENTS).param(table).query(Boolean.class).single();
    }

    /** Runs the statements that a query about a table gives, and counts them. */
    private int runEach(String query, String table) {
        List<String> statements = jdbc.sql(query.replace("next_", prefix))
                .param("table", table)
                .query((row, number) -> row.getString(1))
                .list();
        statements.forEach(this::run);
        return statements.size();
    }

    private void run(String sql) {
        jdbc.sql(sql).update();
    }
}
