package dev.noughts.load.systems;

import dev.noughts.embedded.EmbeddedDatabase;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One database in the run's PostgreSQL. */
public record Database(EmbeddedDatabase server, String name) {
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), server.username(), server.password());
    }

    public void run(String... statements) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** The first column of each row. */
    public List<String> column(String query) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> column = new ArrayList<>();
            while (rows.next()) {
                column.add(rows.getString(1));
            }
            return column;
        }
    }

    public double number(String query) throws SQLException {
        return Double.parseDouble(column(query).get(0));
    }

    /** How Spring, pgbench and the boardgame.io server each find it. */
    Map<String, String> environment() {
        URI address = URI.create(url().substring("jdbc:".length()));
        return Map.of(
                "SPRING_DATASOURCE_URL", url(),
                "SPRING_DATASOURCE_USERNAME", server.username(),
                "SPRING_DATASOURCE_PASSWORD", server.password(),
                "PGHOST", address.getHost(),
                "PGPORT", String.valueOf(address.getPort()),
                "PGUSER", server.username(),
                "PGPASSWORD", server.password(),
                "PGDATABASE", name);
    }

    private String url() {
        return server.jdbcUrl().substring(0, server.jdbcUrl().lastIndexOf('/') + 1) + name;
    }
}
