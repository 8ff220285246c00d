package dev.noughts.faults.cluster;

import dev.noughts.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The database, reached directly rather than through a proxy. It starts again by itself after a crash. */
public final class Postgres implements AutoCloseable {
    private final Path folder;
    private final EmbeddedDatabase server;

    /** Reads one row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Postgres(Path folder) {
        this.folder = folder;
        this.server = EmbeddedDatabase.start(folder);
    }

    /** An empty one, in a folder that is deleted when it is closed. */
    static Postgres start() throws IOException {
        return new Postgres(Files.createTempDirectory("noughts-faults"));
    }

    public int port() {
        return URI.create(server.jdbcUrl().substring("jdbc:".length())).getPort();
    }

    public String password() {
        return server.password();
    }

    Map<String, String> settingsAt(int port) {
        return Map.of(
                "SPRING_DATASOURCE_URL", server.jdbcUrl().replace(":" + port() + "/", ":" + port + "/"),
                "SPRING_DATASOURCE_USERNAME", server.username(),
                "SPRING_DATASOURCE_PASSWORD", server.password());
    }

    /** Does what {@code pg_ctl stop -m immediate} does, and returns once a new server has recovered. */
    public void crash() {
        String postmaster = "select split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::bigint";
        long pid = number(postmaster);
        Signal.QUIT.sendTo(pid);
        Patience.until("PostgreSQL has recovered", () -> {
            try (Connection connection = connect()) {
                return !rows(connection, postmaster, row -> row.getLong(1)).contains(pid);
            } catch (SQLException stillAway) {
                return false;
            }
        });
    }

    /** Runs the statements in a transaction that stays open, with its locks, until the connection is closed. */
    public Connection begin(String sql) throws SQLException {
        Connection connection = connect();
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    public long number(String sql) {
        return rows(sql, row -> row.getLong(1)).get(0);
    }

    public <T> List<T> rows(String sql, Row<T> reader) {
        try (Connection connection = connect()) {
            return rows(connection, sql, reader);
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    public static <T> List<T> rows(Connection connection, String sql, Row<T> reader) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            List<T> rows = new ArrayList<>();
            while (row.next()) {
                rows.add(reader.read(row));
            }
            return rows;
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(server.jdbcUrl(), server.username(), server.password());
    }

    @Override
    public void close() throws IOException {
        server.close();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
