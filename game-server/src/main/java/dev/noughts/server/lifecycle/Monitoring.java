package dev.noughts.server.lifecycle;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.axon.Follower;
import dev.noughts.server.store.Connections;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;

/** Health checks and gauges for the database and the followers of the log. */
@Configuration(proxyBeanMethods = false)
class Monitoring {
    private final List<Follower> followers;

    Monitoring(Projections projections) {
        followers = projections.all();
    }

    @Bean
    HealthIndicator databaseHealthIndicator(Connections connections, EventLog<GameEvent> log) {
        return () -> {
            try {
                return connections.isDatabaseAway()
                        ? Health.down().build()
                        : Health.up().withDetail("head", log.table().head()).build();
            } catch (DataAccessException e) {
                return Health.down().build();
            }
        };
    }

    /** No part of readiness: with a stuck projection, moves are still stored. */
    @Bean
    HealthIndicator projectionsHealthIndicator() {
        return () -> followers.stream().allMatch(follower -> follower.error().isEmpty())
                ? Health.up().build()
                : Health.down().build();
    }

    @Bean
    MeterBinder projectionMetrics(EventLog<GameEvent> log) {
        return registry -> followers.forEach(follower -> {
            Gauge.builder("noughts.projection.lag", () -> lag(follower, log))
                    .description("Events that the projection has yet to handle")
                    .tag("name", follower.name())
                    .register(registry);
            Gauge.builder("noughts.projection.stalled", () -> follower.error().isPresent() ? 1 : 0)
                    .description("1 while the projection keeps failing on this node")
                    .tag("name", follower.name())
                    .register(registry);
        });
    }

    private double lag(Follower follower, EventLog<GameEvent> log) {
        return Math.max(0, log.knownHead() - follower.position());
    }
}
