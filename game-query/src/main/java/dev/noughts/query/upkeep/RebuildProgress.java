package dev.noughts.query.upkeep;

import dev.noughts.log.view.View;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The row that exists while a view is being rebuilt, and says how many events are done. */
final class RebuildProgress {
    private final JdbcClient jdbc;
    private final String table;
    private final String row;
    private final String insert;

    /** While {@code loading}, some changes wait in backlogs. */
    record Done(long events, boolean loading) {}

    RebuildProgress(JdbcClient jdbc, View view) {
        this.jdbc = jdbc;
        if (view.name().equals(View.FIRST) && view.revision() == 0) {
            table = "rebuild";
            row = "";
            insert = "insert into rebuild (loaded) values (0) on conflict do nothing";
        } else {
            String values = "'" + view.name() + "', " + view.revision();
            table = "later_rebuild";
            row = " where (view, revision) = (" + values + ")";
            insert = "insert into later_rebuild as old values (" + values + ", null, 0) on conflict (view) do update"
                    + " set (revision, position, loaded) = (excluded.revision, null, 0)"
                    + " where old.revision < excluded.revision";
        }
    }

    /** Whether a node of version 1.0.0 may take its last steps. Any other rebuild must keep out of that one's tables. */
    boolean isShared() {
        return row.isEmpty();
    }

    /** False if a rebuild to this revision, or a later one, is under way already. */
    boolean begin() {
        return jdbc.sql(insert).update() == 1;
    }

    Optional<Long> read() {
        return select("").map(Done::events);
    }

    /** Also empty while another node is taking a step, and during a restore, which may not have brought every row yet. */
    Optional<Done> claim() {
        return select((isShared() ? " where" : " and") + " log_era() is not null for update skip locked");
    }

    void advance(Done done) {
        String column = done.loading() ? "loaded" : "position";
        jdbc.sql("update " + table + " set " + column + " = ?" + row)
                .param(done.events())
                .update();
    }

    void end() {
        jdbc.sql("delete from " + table + row).update();
    }

    private Optional<Done> select(String lock) {
        return jdbc.sql("select coalesce(position, loaded), position is null from " + table + row + lock)
                .query((found, number) -> new Done(found.getLong(1), found.getBoolean(2)))
                .optional();
    }
}
