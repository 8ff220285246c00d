package dev.noughts.server.support;

import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A test's own way into a database, past the service's pool. */
public record Sql(TestDatabase database) {
    public void run(String statements) {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(statements);
        } catch (SQLException e) {
            throw new IllegalStateException(statements, e);
        }
    }

    public List<String> lines(String query) {
        return JdbcClient.create(
                        new DriverManagerDataSource(database.jdbcUrl(), database.username(), database.password()))
                .sql(query)
                .query(String.class)
                .list();
    }

    public long number(String query) {
        return Long.parseLong(lines(query).get(0));
    }

    /** Runs the statements in a transaction that keeps its locks until the connection is closed. */
    public Connection holding(String statements) throws SQLException {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        connection.createStatement().execute(statements);
        return connection;
    }
}
