package dev.noughts.server.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.noughts.embedded.CannotStart;
import dev.noughts.log.Node;
import dev.noughts.server.settings.ServerSettings;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.env.Environment;

/** Opens the database, brings its schema up to date, and pools connections to it. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {
    private static final int POOL_SIZE = 12;

    @Bean
    Database database(Environment environment, ServerSettings settings) {
        return Database.open(environment, settings);
    }

    @Bean
    Node node(Database database) {
        try {
            Flyway.configure()
                    .dataSource(database.url(), database.username(), database.password())
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw new CannotStart("The schema of " + database + " cannot be brought up to date: " + e.getMessage());
        }
        return new Node(database.url(), database.username(), database.password());
    }

    @Bean
    Connections connections(Node node) {
        return new Connections(node);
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
}
