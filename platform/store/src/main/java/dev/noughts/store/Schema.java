package dev.noughts.store;

import dev.noughts.embedded.CannotStart;
import dev.noughts.log.sql.Outages;
import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs every module's migrations: at the start, and again if an older release's dump is restored under this node. */
@Component
final class Schema {
    private static final Logger LOG = LoggerFactory.getLogger(Schema.class);

    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(3);
    // A restore makes these two only when all the tables and rows are there.
    private static final String RESTORED = """
            select oid from pg_class
            where oid = to_regclass('flyway_schema_history')
              and to_regclass('event_pkey') is not null and to_regclass('player_name') is not null
            """;

    private final Database database;
    private final JdbcClient jdbc;
    private final Failures failures;
    private Optional<Long> history;

    Schema(Database database, JdbcClient jdbc, Failures failures) {
        this.database = database;
        this.jdbc = jdbc;
        this.failures = failures;
        this.history = history();
    }

    static void migrate(Database database) {
        for (boolean told = false; ; told = true) {
            try {
                Flyway.configure()
                        .dataSource(database.url(), database.username(), database.password())

                        // Someone else's tables in the schema are no obstacle, and no sign that ours are there.
                        .baselineOnMigrate(true)
                        .baselineVersion("0")
                        // A name that is taken must not leave half of our tables behind.
                        .group(true)
                        .load()
                        .migrate();
                return;
            } catch (FlywayException e) {
                if (Thread.currentThread().isInterrupted() || !Outages.isLockTimeout(e)) {
                    throw new CannotStart(
                            "The schema of " + database + " cannot be brought up to date: " + Failures.reason(e)
                                    + System.lineSeparator()
                                    + "If it is shared with another application, create a schema for Noughts, and add currentSchema=NAME to spring.datasource.url.");
                }
                if (!told) {
                    LOG.warn("The schema's upgrade waits for a long transaction, such as a backup");
                }
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
        }
    }

    @Scheduled(fixedDelay = 500)
    void migrateAfterARestore() {
        failures.watch("schema", () -> {
            Optional<Long> now = history();
            if (now.isPresent() && !now.equals(history)) {
                migrate(database);
                history = now;
            }
        });
    }

    /** A restore makes Flyway's table anew, and so changes its id. Empty while one is under way. */
    private Optional<Long> history() {
        return jdbc.sql(RESTORED).query(Long.class).optional();
    }
}
