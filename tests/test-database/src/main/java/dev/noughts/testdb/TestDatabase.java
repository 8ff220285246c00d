package dev.noughts.testdb;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** A database for a test. All of one JVM's are on one server, which is removed when the JVM ends. */
public record TestDatabase(String jdbcUrl, String username, String password) {
    private static @Nullable TestDatabase server;
    private static int created;

    /** A fresh, empty database. */
    public static synchronized TestDatabase create() {
        if (server == null) {
            server = DockerServer.isAvailable() ? DockerServer.start() : LocalServer.start();
        }
        String name = "test_" + ++created;
        try (Connection connection = server.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("Could not create a test database", e);
        }
        String address = server.jdbcUrl.substring(0, server.jdbcUrl.lastIndexOf('/') + 1);
        return new TestDatabase(address + name, server.username, server.password);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl, username, password);
    }
}
