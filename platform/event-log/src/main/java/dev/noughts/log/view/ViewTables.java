package dev.noughts.log.view;

import org.springframework.jdbc.core.simple.JdbcClient;

/** One set of view tables. SQL is written for the live set, and {@link #sql} aims it at this one. */
public record ViewTables(JdbcClient jdbc, String prefix) {
    public static ViewTables live(JdbcClient jdbc) {
        return new ViewTables(jdbc, "");
    }

    public String sql(String forLiveTables) {
        return forLiveTables.replace("view_", prefix + "view_");
    }
}
