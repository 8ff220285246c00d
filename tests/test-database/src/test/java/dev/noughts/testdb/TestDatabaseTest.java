package dev.noughts.testdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class TestDatabaseTest {
    @Test
    void eachDatabaseStartsEmpty() throws SQLException {
        try (Connection first = TestDatabase.create().connect()) {
            first.createStatement().execute("CREATE TABLE moves (square int)");

            try (Connection second = TestDatabase.create().connect()) {
                assertThat(hasMoves(first)).isTrue();
                assertThat(hasMoves(second)).isFalse();
            }
        }
    }

    private static boolean hasMoves(Connection connection) throws SQLException {
        return connection.getMetaData().getTables(null, "public", "moves", null).next();
    }
}
