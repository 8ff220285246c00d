package dev.noughts.command.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.noughts.log.work.Failures;
import dev.noughts.testdb.TestDatabase;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The database's clock is a function that comes before PostgreSQL's own in the search path. */
class SharedClockTest {
    private static final long START = 1_798_000_000_000L;
    private static final long MINUTE = 60_000;

    private final JdbcClient jdbc = database();
    private final AtomicLong timer = new AtomicLong();
    private final Machine here = new Machine(0);
    private final Machine ahead = new Machine(MINUTE);

    @Test
    void aNodesOwnClockCountsForNothing() {
        assertThat(ahead.time()).isCloseTo(0, within(2L));

        ahead.offset = -60 * MINUTE;
        pass(500);

        assertThat(ahead.time()).isCloseTo(500, within(2L));
    }

    @ParameterizedTest
    @ValueSource(longs = {MINUTE, -MINUTE, 24 * 60 * MINUTE})
    void aStepOfTheDatabasesClockIsUndoneForEveryNode(long step) {
        moveDatabase(step);
        pass(500);

        assertThat(List.of(here.time(), ahead.time(), new Machine(0).time()))
                .allSatisfy(time -> assertThat(time).isCloseTo(500, within(5L)));
    }

    @Test
    void theServiceSlowlyComesRoundToAClockThatWasPutRight() {
        moveDatabase(-400);
        pass(500);
        for (int round = 0; round < 45; round++) {
            long before = here.time();
            pass(500);
            assertThat(here.time() - before).isBetween(480L, 502L);
        }
        assertThat(here.time()).isCloseTo(46 * 500 - 400, within(2L));
    }

    @Test
    void theTimeThatAMachineSleepsWithItsDatabaseHasPassed() {
        here.offset += 60 * MINUTE;
        moveDatabase(60 * MINUTE);
        here.clock.synchronise();

        assertThat(here.time()).isCloseTo(60 * MINUTE, within(2L));
    }

    @Test
    void aNodeWhoseMachineWasPausedTakesNobodyBackWithIt() {
        timer.addAndGet(10 * MINUTE);
        ahead.paused = 10 * MINUTE;
        moveDatabase(10 * MINUTE);
        pass(500);
        pass(500);

        assertThat(List.of(here.time(), ahead.time()))
                .allSatisfy(time -> assertThat(time).isCloseTo(10 * MINUTE + 1000, within(20L)));
    }

    private void pass(long millis) {
        timer.addAndGet(millis);
        moveDatabase(millis);
        here.clock.synchronise();
        ahead.clock.synchronise();
    }

    private void moveDatabase(long millis) {
        jdbc.sql("update fake set millis = millis + ?").param(millis).update();
    }

    private static JdbcClient database() {
        TestDatabase database = TestDatabase.create();
        JdbcClient jdbc = JdbcClient.create(
                new SingleConnectionDataSource(database.jdbcUrl(), database.username(), database.password(), true));
        jdbc.sql("""
                set search_path = public, pg_catalog;
                create table clock_shift as select 0::bigint as millis, 0::bigint as reached;
                create table fake as select START::bigint as millis;
                create function clock_timestamp() returns timestamptz language sql as 'select to_timestamp(millis / 1000.0) from fake'
                """.replace("START", Long.toString(START))).update();
        return jdbc;
    }

    private final class Machine implements InstantSource {
        long offset;
        long paused;
        final SharedClock clock;

        Machine(long offset) {
            this.offset = offset;
            this.clock = new SharedClock(jdbc, this, () -> timer.get() - paused, new Failures());
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochMilli(START + timer.get() - paused + offset);
        }

        long time() {
            return clock.millis() - START;
        }
    }
}
