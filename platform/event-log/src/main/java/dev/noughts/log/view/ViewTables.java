package dev.noughts.log.view;

import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One set of view tables. SQL is written for the live set, and aimed at this one.
 *
 * @param loading whether a rebuild is filling them, and will have each projection {@link Projection#settle} them
 */
public record ViewTables(JdbcClient jdbc, String prefix, boolean loading) implements JdbcClient {
    public ViewTables(JdbcClient jdbc, String prefix) {
        this(jdbc, prefix, false);
    }

    public static ViewTables live(JdbcClient jdbc) {
        return new ViewTables(jdbc, "");
    }

    @Override
    public StatementSpec sql(String forLiveTables) {
        return jdbc.sql(forLiveTables.replace("view_", prefix + "view_"));
    }
}
