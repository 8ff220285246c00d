package dev.noughts.server;

import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Fallback;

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
    Clock systemClock() {
        return Clock.systemUTC();
    }
}
