package dev.noughts.server.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.noughts.embedded.CannotStart;
import dev.noughts.log.Node;
import dev.noughts.log.Replica;
import dev.noughts.log.work.Failures;
import dev.noughts.query.store.Readers;
import dev.noughts.server.settings.ServerSettings;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.TimeZone;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Opens the database, brings its schema up to date, and pools connections to it. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {
    private static final int POOL_SIZE = 12;

    @Bean
    Database database(Environment environment, ServerSettings settings) {
        // The driver gives PostgreSQL the JVM's zone by name, and PostgreSQL does not know all of Java's names.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        return Database.open(environment, settings);
    }

    @Bean
    Node node(Database database) {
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
        return new Node(database.url(), database.username(), database.password());
    }

    @Bean
    Connections connections(Node node, Failures failures) {
        return new Connections(node, failures);
    }

    @Bean
    @Primary
    HikariDataSource dataSource(Connections connections, Environment environment) {
        HikariDataSource pool = new HikariDataSource() {
            @Override
            public void close() {
                connections.stopTrying();
                super.close();
            }
        };
        pool.setDataSource(connections);
        pool.setPoolName("noughts");
        pool.setMaximumPoolSize(
                environment.getProperty("spring.datasource.hikari.maximum-pool-size", Integer.class, POOL_SIZE));
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(2000);
        pool.setValidationTimeout(1000);
        return pool;
    }

    @Bean
    Readers readers(JdbcClient jdbc, HikariDataSource pool, Optional<Replica> replica) {
        return new Readers(jdbc, Math.max(1, pool.getMaximumPoolSize() / 2), replica);
    }
}
