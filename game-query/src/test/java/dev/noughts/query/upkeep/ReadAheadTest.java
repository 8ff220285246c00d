package dev.noughts.query.upkeep;

import static dev.noughts.query.upkeep.ReadAhead.PAGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventCodec;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.Node;
import dev.noughts.log.work.Failures;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class ReadAheadTest {
    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = JdbcClient.create(
            new DriverManagerDataSource(database.jdbcUrl(), database.username(), database.password()));
    private final AtomicLong decoded = new AtomicLong();

    @Test
    void aPageThatWasReadAheadIsUsedOnlyIfItIsStillTheNext() {
        try (EventLog<Object> log = logOf(2 * PAGE)) {
            ReadAhead<List<? extends LogEntry<?>>> pages = new ReadAhead<>(log, type -> true, () -> page -> page);

            pages.after(0);
            assertThat(pages.after(PAGE).batch().get(0).position()).isEqualTo(PAGE + 1);
            assertThat(decoded).as("each event once, and one to check").hasValue(2 * PAGE + 1);

            pages.after(0);
            assertThat(pages.after(5).batch().get(0).position())
                    .as("after another node's step")
                    .isEqualTo(6);

            ReadAhead<List<? extends LogEntry<?>>> failedOver = new ReadAhead<>(log, type -> true, () -> page -> page);
            pages.after(2 * PAGE);
            decoded.set(0);
            failedOver.after(0);
            await().until(() -> decoded.get() == 2 * PAGE);
            jdbc.sql("update event set type = 'new' where position > ?")
                    .param(PAGE + 9)
                    .update();
            assertThat(failedOver.after(PAGE).batch().get(9).event())
                    .as("after the log's end was replaced")
                    .isEqualTo("new");
        }
    }

    @Test
    void onlyAWholePageWithNothingToHandleIsPassedOver() {
        try (EventLog<Object> log = logOf(6 * PAGE + 7)) {
            jdbc.sql("update event set type = 'wanted' where position in (?, ?)")
                    .params(3 * PAGE, 4 * PAGE + 1)
                    .update();
            ReadAhead<Integer> pages = new ReadAhead<>(log, Wanted.class::equals, () -> List::size);

            assertThat(IntStream.range(0, 7)
                            .mapToObj(n -> pages.after((long) n * PAGE))
                            .toList())
                    .extracting(ReadAhead.Page::batch, ReadAhead.Page::events)
                    .containsExactly(
                            tuple(PAGE, PAGE),
                            tuple(0, PAGE),
                            tuple(PAGE, PAGE),
                            tuple(0, PAGE),
                            tuple(PAGE, PAGE),
                            tuple(0, PAGE),
                            tuple(7, 7));
        }
    }

    private EventLog<Object> logOf(int events) {
        Flyway.configure()
                .dataSource(database.jdbcUrl(), database.username(), database.password())
                .load()
                .migrate();
        jdbc.sql("insert into event select n, now(), gen_random_uuid(), 1, 1, 'old', '{}' from generate_series(1, ?) n")
                .param(events)
                .update();
        Node node = new Node(database.jdbcUrl(), database.username(), database.password());
        return new EventLog<>(new TypeNames(), jdbc, node, new Failures());
    }

    private record Wanted() {}

    private final class TypeNames implements EventCodec<Object> {
        @Override
        public EncodedEvent encode(Object event) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Object decode(UUID stream, EncodedEvent encoded) {
            decoded.incrementAndGet();
            return encoded.type().equals("wanted") ? new Wanted() : encoded.type();
        }
    }
}
