package dev.noughts.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An empty database, in a folder that is deleted when it is closed. Its primary is reached directly rather than through
 * a proxy, and starts again by itself after a crash.
 */
public abstract class Postgres implements AutoCloseable {
    final Path folder = Files.createTempDirectory("noughts-faults");

    /** Reads one row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    Postgres() throws IOException {}

    /** For whatever is not running yet. */
    void start(Path logs) throws IOException {}

    abstract void stop() throws IOException;

    /** One for each server. */
    abstract List<Integer> ports();

    /** Its place among the ports. */
    abstract int primary();

    abstract String name();

    /** That of the nodes' role. */
    public abstract String password();

    abstract Connection connect() throws SQLException;

    Map<String, String> settingsAt(List<Integer> ports) {
        return Map.of(
                "SPRING_DATASOURCE_URL", url(ports, name()),
                "SPRING_DATASOURCE_USERNAME", "noughts",
                "SPRING_DATASOURCE_PASSWORD", password());
    }

    static String url(List<Integer> ports, String database) {
        return ports.stream()
                .map(port -> "127.0.0.1:" + port)
                .collect(Collectors.joining(",", "jdbc:postgresql://", "/" + database));
    }

    /** Runs one of PostgreSQL's own programs on the database, as the nodes' role. It gives what that printed. */
    public String run(String program, String... arguments) throws IOException {
        String address = url(List.of(ports().get(primary())), name()).substring("jdbc:".length());
        ProcessBuilder client = new ProcessBuilder(
                Machine.newestPostgres().resolve(program).toString(), "--dbname=" + address, "--username=noughts");
        client.command().addAll(List.of(arguments));
        client.environment().put("PGPASSWORD", password());
        return new String(
                client.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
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

    @Override
    public void close() throws IOException {
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
