package dev.noughts.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.noughts.log.Node;
import dev.noughts.log.sql.Outages;
import dev.noughts.log.work.Failures;
import dev.noughts.testdb.TestDatabase;
import java.sql.SQLException;
import org.axonframework.modelling.saga.AssociationValue;
import org.axonframework.modelling.saga.repository.jdbc.JdbcSagaStore;
import org.axonframework.serialization.jackson3.Jackson3Serializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.env.StandardEnvironment;

/** Axon's saga store takes connections from the pool without Spring, which translates the failures of all else. */
class PoolOutageTest {
    private final TestDatabase database = TestDatabase.create();
    private final Node node = new Node(database.jdbcUrl(), database.username(), database.password());
    private final HikariDataSource pool =
            new DatabaseConfiguration().dataSource(new Connections(node, new Failures()), new StandardEnvironment());

    @AfterEach
    void closePool() {
        pool.close();
    }

    @Test
    void aPoolWithNoConnectionToSpareIsAnOutage() throws SQLException {
        pool.setMaximumPoolSize(1);
        pool.getConnection();

        assertThatThrownBy(this::findSagas)
                .hasStackTraceContaining("Connection is not available")
                .matches(Outages::caused);
    }

    @Test
    void aMissingTableIsNoOutage() {
        assertThatThrownBy(this::findSagas)
                .hasStackTraceContaining("does not exist")
                .matches(failure -> !Outages.caused(failure));
    }

    private void findSagas() {
        JdbcSagaStore.builder()
                .dataSource(pool)
                .serializer(Jackson3Serializer.builder().build())
                .build()
                .findSagas(Object.class, new AssociationValue("player", "ann"));
    }
}
