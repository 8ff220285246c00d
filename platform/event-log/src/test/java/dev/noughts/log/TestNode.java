package dev.noughts.log;

import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.work.Failures;
import dev.noughts.testdb.TestDatabase;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;

/** One node's log, of events that are plain words. The word "malformed" is stored as broken JSON. */
public final class TestNode implements AutoCloseable {
    public final Failures failures = new Failures();
    public final JdbcClient jdbc;
    public final EventLog<String> log;
    public final PositionStore positions;
    public final Followers followers;

    public TestNode(TestDatabase database) {
        Node node = new Node(database.jdbcUrl(), database.username(), database.password());
        DataSource source = new DriverManagerDataSource(
                database.jdbcUrl() + (database.jdbcUrl().contains("?") ? "&" : "?") + "ApplicationName=" + node.name(),
                database.username(),
                database.password());
        jdbc = JdbcClient.create(source);
        log = new EventLog<>(new WordCodec(), jdbc, node, failures);
        positions = new PositionStore(jdbc, node, log, failures);
        followers = new Followers(log, positions, new JdbcTransactionManager(source), failures);
    }

    public static TestDatabase migratedDatabase() {
        TestDatabase database = TestDatabase.create();
        Flyway.configure()
                .dataSource(database.jdbcUrl(), database.username(), database.password())
                .load()
                .migrate();
        return database;
    }

    /** Starts a new stream with these events. */
    public UUID append(String... events) {
        UUID stream = UUID.randomUUID();
        log.append(stream, 0, List.of(events), null);
        return stream;
    }

    @Override
    public void close() {
        log.close();
    }

    private static final class WordCodec implements EventCodec<String> {
        @Override
        public EncodedEvent encode(String word) {
            return new EncodedEvent(
                    "Word",
                    1,
                    Instant.ofEpochMilli(1_798_000_000_123L),
                    word.equals("malformed") ? "{" : '"' + word + '"');
        }

        @Override
        public String decode(UUID stream, EncodedEvent event) {
            if (!event.type().equals("Word")) {
                throw new IllegalArgumentException("Unknown type " + event.type());
            }
            return event.json().replace("\"", "");
        }
    }
}
