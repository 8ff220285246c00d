package dev.noughts.command.clock;

import dev.noughts.log.work.Failures;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Fallback;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The time that every node goes by, whatever its own clock says: the database's, with its steps taken out. Between
 * readings it runs on the JVM's monotonic timer, which is also what shows a step. The shift that undoes a step is
 * shared, and shrinks slowly, so that the service comes round to a clock that was put right.
 */
@Component
@Fallback
public final class SharedClock implements InstantSource {
    private static final Logger LOG = LoggerFactory.getLogger(SharedClock.class);

    private static final long SHRINK_MILLIS = 5;
    private static final long SMALLEST_STEP_MILLIS = 250;

    private final JdbcClient jdbc;
    private final InstantSource machine;
    private final LongSupplier timer;
    private final Failures failures;
    private Reading last;
    private volatile long origin;

    /** Three clocks at one moment, in milliseconds, give or take {@code doubt}. */
    private record Reading(long timer, long machine, long database, long shift, long reached, long doubt) {}

    SharedClock(JdbcClient jdbc, InstantSource machine, LongSupplier timer, Failures failures) {
        this.jdbc = jdbc;
        this.machine = machine;
        this.timer = timer;
        this.failures = failures;
        this.last = read();
        this.origin = last.database() + last.shift() - last.timer();
    }

    @Autowired
    SharedClock(JdbcClient jdbc, Failures failures) {
        this(jdbc, InstantSource.system(), () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()), failures);
    }

    @Scheduled(fixedDelay = 500)
    void keepInStep() {
        failures.watch("clock", this::synchronise);
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(origin + timer.getAsLong());
    }

    void synchronise() {
        Reading now = read();
        long elapsed = now.timer() - last.timer();
        long margin = SMALLEST_STEP_MILLIS + now.doubt() + last.doubt() + elapsed / 1000;
        long moved = now.database() - last.database();
        long shift = now.shift();
        if (Math.abs(moved - elapsed) > margin) {
            // If another node has got further, it is this one that stood still.
            long undone = Math.max(origin + now.timer(), now.reached()) - now.database();
            // The timer stands still while a machine sleeps. So when two clocks leap forward together, time has passed.
            boolean slept = moved > elapsed && Math.abs(now.machine() - last.machine() - moved) <= margin;
            shift = slept ? Math.max(undone, Math.min(shift, 0)) : undone;
            jdbc.sql("update clock_shift set millis = ?").param(shift).update();
            LOG.warn(
                    "The database's clock has jumped by {} ms. The service's is now {} ms from it",
                    moved - elapsed,
                    shift);
        } else if (shift != 0) {
            jdbc.sql("update clock_shift set millis = ? where millis = ?")
                    .params(shift - Long.signum(shift) * Math.min(Math.abs(shift), SHRINK_MILLIS), shift)
                    .update();
        }
        last = now;
        long shared = now.database() + shift - now.timer();
        if (Math.abs(shared - origin) > now.doubt()) {
            origin = shared;
        }
        jdbc.sql("update clock_shift set reached = ?").param(millis()).update();
    }

    private Reading read() {
        long before = timer.getAsLong();
        return jdbc.sql(
                        "select (extract(epoch from clock_timestamp()) * 1000)::bigint, millis, reached from clock_shift")
                .query((row, number) -> {
                    long wall = machine.millis();
                    long doubt = (timer.getAsLong() - before) / 2 + 1;
                    return new Reading(
                            before + doubt, wall - doubt, row.getLong(1), row.getLong(2), row.getLong(3), doubt);
                })
                .single();
    }
}
