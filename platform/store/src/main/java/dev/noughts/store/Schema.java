package dev.noughts.store;

import dev.noughts.embedded.CannotStart;
import dev.noughts.log.work.Failures;
import java.util.Optional;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs every module's migrations: at the start, and again if an older release's dump is restored under this node. */
@Component
final class Schema {
    // The players' index is the last thing that a restore makes.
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
        } catch (FlywayException e) {
            throw new CannotStart(
                    "The schema of " + database + " cannot be brought up to date: " + Failures.reason(e)
                            + System.lineSeparator()
                            + "If it is shared with another application, create a schema for Noughts, and add currentSchema=NAME to spring.datasource.url.");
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
