package dev.noughts.server;

import dev.noughts.command.clock.SharedClock;
import dev.noughts.log.work.Failures;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Fallback;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Starts the service. */
@SpringBootApplication(
        scanBasePackages = {"dev.noughts.server", "dev.noughts.command", "dev.noughts.query"},
        proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class NoughtsServer {
    public static void main(String[] args) {
        SpringApplication.run(NoughtsServer.class, args);
    }

    @Bean
    @Fallback
    SharedClock clock(JdbcClient jdbc, Failures failures) {
        return SharedClock.on(jdbc, failures);
    }

    @Bean
    Failures failures() {
        return new Failures();
    }
}
