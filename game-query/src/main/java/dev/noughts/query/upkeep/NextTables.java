package dev.noughts.query.upkeep;

import dev.noughts.query.store.ViewTables;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The second set of view tables, shaped like the live one. It is filled with only its primary keys, since building the
 * other indexes at the end is much cheaper than keeping them up to date.
 */
final class NextTables {
    private static final String PREFIX = "next_";

    private static final String CREATE = """
            select format('create table next_%I (like %1$I including all excluding indexes, constraint next_%I %s) %s',
                          relname, conname, pg_get_constraintdef(k.oid),
                          'with (' || array_to_string(reloptions, ', ') || ')')
            from pg_class t join pg_constraint k on conrelid = t.oid and contype = 'p'
            where t.oid = ?::regclass
            """;

    private static final String MISSING_INDEXES = """
            select replace(pg_get_indexdef(indexrelid), 'view_', 'next_view_')
            from pg_index join pg_class on oid = indexrelid
            where indrelid = ?::regclass and to_regclass('next_' || relname) is null
            """;

    private static final String RENAME_INDEXES = """
            select format('alter index %I rename to %I', relname, substr(relname, length('next_') + 1))
            from pg_index join pg_class on oid = indexrelid
            where indrelid = ?::regclass
            """;

    private final JdbcClient jdbc;

    NextTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    ViewTables tables() {
        return new ViewTables(jdbc, PREFIX);
    }

    void createEmpty() {
        for (String table : ViewTables.NAMES) {
            run("drop table if exists " + PREFIX + table);
            runEach(CREATE, table);
        }
    }

    /** Readies the tables for queries; false if they were ready before. */
    boolean index() {
        int built = 0;
        for (String table : ViewTables.NAMES) {
            built += runEach(MISSING_INDEXES, table);
        }
        if (built > 0) {
            ViewTables.NAMES.forEach(table -> run("analyze " + PREFIX + table));
        }
        return built > 0;
    }

    void replaceLive() {
        for (String table : ViewTables.NAMES) {
            run("drop table " + table);
            run("alter table " + PREFIX + table + " rename to " + table);
            runEach(RENAME_INDEXES, table);
        }
    }

    /** Runs the statements that a query about a table gives, and counts them. */
    private int runEach(String query, String table) {
        List<String> statements = jdbc.sql(query)
                .param(table)
                .query((row, number) -> row.getString(1))
                .list();
        statements.forEach(this::run);
        return statements.size();
    }

    private void run(String sql) {
        jdbc.sql(sql).update();
    }
}
