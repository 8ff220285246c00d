package dev.noughts.server.store;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.Node;
import dev.noughts.log.RequestKeys;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.LogEventStore;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.Snapshots;
import dev.noughts.log.work.Failures;
import javax.sql.DataSource;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;

/** The log of game events, and Axon's stores on it. */
@Configuration(proxyBeanMethods = false)
class LogConfiguration {
    @Bean
    EventLog<GameEvent> eventLog(JdbcClient jdbc, Node node, Failures failures) {
        return new EventLog<>(new GameEventCodec(), jdbc, node, failures);
    }

    @Bean
    EventStore eventStore(EventLog<GameEvent> log) {
        return new LogEventStore(log, GameEvent.class);
    }

    @Bean
    RequestKeys requestKeys(JdbcClient jdbc) {
        return new RequestKeys(jdbc);
    }

    @Bean
    PositionStore positionStore(JdbcClient jdbc, Node node, EventLog<GameEvent> log, Failures failures) {
        return new PositionStore(jdbc, node, log, failures);
    }

    @Bean
    Followers followers(
            EventLog<GameEvent> log,
            PositionStore positions,
            PlatformTransactionManager transactions,
            Failures failures) {
        return new Followers(log, positions, transactions, failures);
    }

    @Bean
    Snapshots snapshots(DataSource dataSource, PlatformTransactionManager transactions) {
        return new Snapshots(dataSource, transactions);
    }
}
