package dev.noughts.server;

import dev.noughts.server.settings.ServerSettings;
import dev.noughts.store.Database;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Starts the service. */
@SpringBootApplication(scanBasePackages = "dev.noughts", proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class NoughtsServer {
    public static void main(String[] args) {
        SpringApplication.run(NoughtsServer.class, args);
    }

    @Bean
    Database database(Environment environment, ServerSettings settings) {
        return Database.open(environment, settings::dataFolder);
    }
}
