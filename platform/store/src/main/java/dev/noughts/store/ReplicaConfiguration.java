package dev.noughts.store;

import com.zaxxer.hikari.HikariDataSource;
import dev.noughts.log.Replica;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The optional read replica, with the primary's user and password. Nothing waits long for it, not even start-up. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty(ReplicaConfiguration.URL)
public class ReplicaConfiguration implements AutoCloseable {
    public static final String URL = "noughts.replica-url";

    private final HikariDataSource pool = new HikariDataSource();

    ReplicaConfiguration(Environment environment, Database database, HikariDataSource primary) {
        pool.setJdbcUrl(JdbcUrl.checked(URL, environment.getRequiredProperty(URL)));
        pool.setUsername(database.username());
        pool.setPassword(database.password());
        pool.addDataSourceProperty("targetServerType", "secondary");
        pool.addDataSourceProperty("connectTimeout", "2");
        pool.addDataSourceProperty("socketTimeout", "2");
        pool.setConnectionInitSql("set statement_timeout = '1s'; set extra_float_digits = 3; set jit = off");
        pool.setPoolName("replica");
        // So that it soon leaves a standby that has been promoted.
        pool.setMaxLifetime(60_000);
        pool.setMaximumPoolSize(primary.getMaximumPoolSize());
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(250);
        pool.setValidationTimeout(250);
    }

    @Bean
    Replica replica(JdbcClient primary) {
        return new Replica(primary, JdbcClient.create(pool));
    }

    @Override
    public void close() {
        pool.close();
    }
}
