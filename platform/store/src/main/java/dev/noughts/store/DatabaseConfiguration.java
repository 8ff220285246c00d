package dev.noughts.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.noughts.log.Node;
import dev.noughts.log.work.Failures;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.env.Environment;

/** Brings the database's schema up to date, and pools connections to it. */
@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {
    private static final int POOL_SIZE = 12;

    @Bean
    Node node(Database database) {
        Schema.migrate(database);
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
}
