package dev.noughts.server;

import dev.noughts.server.settings.ServerSettings;
import dev.noughts.store.Database;
import java.time.InstantSource;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Fallback;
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

    /** For this node's own rates, and for times that others have set, which the shared clock may differ from. */
    @Bean(defaultCandidate = false)
    @Qualifier("wallClock")
    @Fallback
    InstantSource machineClock() {
        return InstantSource.system();
    }

    @Bean
    Database database(Environment environment, ServerSettings settings) {
        return Database.open(environment, settings::dataFolder);
    }
}
