package dev.noughts.server.lifecycle;

import dev.noughts.log.EventLog;
import dev.noughts.log.Replica;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.store.Connections;
import dev.noughts.store.ReplicaConfiguration;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;

/** Health checks and gauges for the database and the followers of the log. */
@Configuration(proxyBeanMethods = false)
class Monitoring {
    private final List<Follower> followers;

    Monitoring(List<Background> beans) {
        followers = Followers.among(beans);
    }

    @Bean
    HealthIndicator databaseHealthIndicator(Connections connections, EventLog<?> log, Failures failures) {
        return () -> {
            try {
                return connections.isDatabaseAway()
                        ? upIf(false)
                        : Health.up().withDetail("head", log.table().head()).build();
            } catch (DataAccessException e) {
                failures.happened("requests", e);
                return Health.down().build();
            }
        };
    }

    /** No part of readiness: with a stuck projection, moves are still stored. */
    @Bean
    HealthIndicator projectionsHealthIndicator() {
        return () ->
                upIf(followers.stream().allMatch(follower -> follower.error().isEmpty()));
    }

    /** Appends, requests, and all that runs in the background. /admin/status gives the reasons. */
    @Bean
    HealthIndicator workHealthIndicator(Failures failures) {
        return () -> upIf(failures.current().isEmpty());
    }

    /** Its status is one that leaves the whole UP, since the primary serves the replica's reads. */
    @Bean
    @ConditionalOnProperty(ReplicaConfiguration.URL)
    HealthIndicator replicaHealthIndicator(Replica replica) {
        return () ->
                Health.status(replica.failure().isEmpty() ? "UP" : "UNUSED").build();
    }

    @Bean
    MeterBinder projectionMetrics(EventLog<?> log) {
        return registry -> followers.forEach(follower -> {
            Gauge.builder("noughts.projection.lag", () -> Math.max(0, log.knownHead() - follower.position()))
                    .description("Events that the projection has yet to handle")
                    .tag("name", follower.name())
                    .register(registry);
            Gauge.builder("noughts.projection.stalled", () -> follower.error().isPresent() ? 1 : 0)
                    .description("1 while the projection keeps failing on this node")
                    .tag("name", follower.name())
                    .register(registry);
        });
    }

    private static Health upIf(boolean well) {
        return Health.status(well ? Status.UP : Status.DOWN).build();
    }
}
