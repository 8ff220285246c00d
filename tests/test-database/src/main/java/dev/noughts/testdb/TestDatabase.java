package dev.noughts.testdb;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PasswordUtil;

/** A database for a test. All of one JVM's are on one server, which is removed when the JVM ends. */
public record TestDatabase(String jdbcUrl, String username, String password) {
    private static @Nullable TestDatabase server;
    private static int created;

    /** A fresh, empty database. */
    public static synchronized TestDatabase create() {
        if (server == null) {
            server = DockerServer.isAvailable() ? DockerServer.start() : LocalServer.start();
            // With the usual 4,096 rounds, hashing the password for each connection is half of the tests' work.
            String hash = PasswordUtil.encodeScramSha256(server.password.toCharArray(), 1, new byte[16]);
            server.run("ALTER ROLE CURRENT_USER PASSWORD '" + hash + "'");
        }
        String name = "test_" + ++created;
        server.run("CREATE DATABASE " + name);
        String address = server.jdbcUrl.substring(0, server.jdbcUrl.lastIndexOf('/') + 1);
        return new TestDatabase(address + name, server.username, server.password);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl, username, password);
    }

    private void run(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException("Could not prepare a test database", e);
        }
    }
}
