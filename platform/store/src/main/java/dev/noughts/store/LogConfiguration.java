package dev.noughts.store;

import dev.noughts.log.Codecs;
import dev.noughts.log.EventLog;
import dev.noughts.log.Node;
import dev.noughts.log.RequestKeys;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.LogEventStore;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.LongTransactions;
import dev.noughts.log.view.View;
import dev.noughts.log.view.Views;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The log, and Axon's stores on it. Codecs, upcasters and projections are found as beans. */
@Configuration(proxyBeanMethods = false)
@Import({
    Codecs.class,
    Failures.class,
    RequestKeys.class,
    LongTransactions.class,
    PositionStore.class,
    Followers.class,
    Views.class
})
class LogConfiguration {

    @Bean
    EventLog<Object> eventLog(Codecs codecs, JdbcClient jdbc, Node node, Failures failures) {
        return new EventLog<>(codecs, jdbc, node, failures);
    }

    @Bean
    EventStore eventStore(EventLog<Object> log) {
        return new LogEventStore(log, Object.class);
    }

    /** Ordered, since the operator's status lists the followers in the order of their beans. */
    @Bean
    @Order(1)
    Background following(Views views) {
        return new Background(
                Background.QUERY, views.all().stream().map(View::follower).toList());
    }
}
