package dev.noughts.embedded;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** One statement on a connection of its own. */
record Sql(String url, String password) {
    static Sql on(EmbeddedDatabase database) {
        return new Sql(database.jdbcUrl(), database.password());
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url, Cluster.USER, password);
    }

    /** The first value of the answer, if there is one. */
    String run(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return null;
            }
            ResultSet answer = statement.getResultSet();
            return answer.next() ? answer.getString(1) : null;
        }
    }
}
