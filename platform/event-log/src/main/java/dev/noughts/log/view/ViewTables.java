package dev.noughts.log.view;

import org.springframework.jdbc.core.simple.JdbcClient;

/** One set of view tables. SQL is written for the live set, and aimed at this one. */
public record ViewTables(JdbcClient jdbc, String prefix) implements JdbcClient {
    public static ViewTables live(JdbcClient jdbc) {
        return new ViewTables(jdbc, "");
    }

    @Override
    public StatementSpec sql(String forLiveTables) {
        return jdbc.sql(forLiveTables.replace("view_", prefix + "view_"));
    }
}
