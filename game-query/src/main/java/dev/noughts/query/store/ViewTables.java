package dev.noughts.query.store;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One whole set of view tables. SQL is written for the live set, and {@link #sql} aims it at this one. */
public record ViewTables(JdbcClient jdbc, String prefix) {
    public static final List<String> NAMES =
            List.of("view_game", "view_player_game", "view_standing", "view_score", "view_versus");

    public static ViewTables live(JdbcClient jdbc) {
        return new ViewTables(jdbc, "");
    }

    public String sql(String forLiveTables) {
        return forLiveTables.replace("view_", prefix + "view_");
    }
}
