package dev.noughts.log.axon;

import dev.noughts.log.EventLog;
import dev.noughts.log.sql.Outages;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.axonframework.common.transaction.Transaction;
import org.axonframework.common.transaction.TransactionManager;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventTrackerStatus;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.messaging.StreamableMessageSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;

/** Makes the followers of the log, all with the same guarantees. */
public final class Followers {
    private static final Logger LOG = LoggerFactory.getLogger(Followers.class);
    private static final int LOOK_AROUND_MILLIS = 400;

    private final EventLog<?> log;
    private final PositionStore positions;
    private final TransactionManager transactions;

    public Followers(EventLog<?> log, PositionStore positions, PlatformTransactionManager transactions) {
        this.log = log;
        this.positions = positions;
        this.transactions = () -> begin(transactions);
    }

    /** A follower for an object with {@code @EventHandler} methods. */
    public Follower projection(String name, Duration batchGap, Object handler) {
        return of(
                name,
                batchGap,
                SimpleEventHandlerInvoker.builder()
                        .eventHandlers(handler)
                        // The default logs the failure and moves on, which loses the event.
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build());
    }

    /** A follower that starts a batch at most once per {@code batchGap}, unless it is behind or hurried. */
    public Follower of(String name, Duration batchGap, EventHandlerInvoker handlers) {
        Pace pace = new Pace(batchGap);
        StreamableMessageSource<TrackedEventMessage<?>> source = token -> new LogStream(log, token, pace);
        TrackingEventProcessor.Builder processor = TrackingEventProcessor.builder()
                .name(name)
                .eventHandlerInvoker(handlers)
                .messageSource(source)
                .tokenStore(positions)
                .transactionManager(transactions)
                .trackingEventProcessorConfiguration(TrackingEventProcessorConfiguration.forSingleThreadedProcessing()
                        .andBatchSize(LogStream.BATCH)
                        .andEventTrackerStatusChangeListener(
                                statuses -> statuses.values().forEach(status -> report(name, status)))
                        .andEventAvailabilityTimeout(LOOK_AROUND_MILLIS, TimeUnit.MILLISECONDS)
                        .andTokenClaimInterval(LOOK_AROUND_MILLIS, TimeUnit.MILLISECONDS));
        return new Follower(processor, pace, positions, log.table());
    }

    private static void report(String name, EventTrackerStatus status) {
        Throwable error = status.getError();
        if (error == null || status.trackerRemoved()) {
            return;
        }
        if (Outages.caused(error)) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(error);
            LOG.warn("{} waits for the database: {}", name, cause.toString());
        } else {
            LOG.error("{} has stopped, and will try the same events until they succeed", name, error);
        }
    }

    private static Transaction begin(PlatformTransactionManager manager) {
        TransactionStatus status = manager.getTransaction(TransactionDefinition.withDefaults());
        return new Transaction() {
            @Override
            public void commit() {
                manager.commit(status);
            }

            @Override
            public void rollback() {
                // Axon also rolls back after a failed commit, which Spring has already done.
                if (!status.isCompleted()) {
                    manager.rollback(status);
                }
            }
        };
    }
}
