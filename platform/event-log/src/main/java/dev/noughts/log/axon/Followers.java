package dev.noughts.log.axon;

import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventTrackerStatus;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.Segment;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.axonframework.messaging.StreamableMessageSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.PlatformTransactionManager;

/** Makes the followers of the log, all with the same guarantees. */
public final class Followers {

    private static final int LOOK_AROUND_MILLIS = 400;

    private final EventLog<?> log;
    private final PositionStore positions;
    private final PlatformTransactionManager manager;
    private final Failures failures;

    @Autowired
    public Followers(EventLog<?> log, PositionStore positions, PlatformTransactionManager manager, Failures failures) {
        this.failures = failures;
        this.log = log;
        this.positions = positions;
        this.manager = manager;
    }

    /** @deprecated Give the node's {@link Failures}. */
    @Deprecated
    public Followers(EventLog<?> log, PositionStore positions, PlatformTransactionManager manager) {
        this(log, positions, manager, new Failures());
    }

    /** The followers among these beans' workers, whichever node runs them. */
    public static List<Follower> among(List<Background> beans) {
        return beans.stream()
                .flatMap(bean -> bean.workers().stream())
                .filter(Follower.class::isInstance)
                .map(Follower.class::cast)
                .toList();
    }

    /** A follower for an object with {@code @EventHandler} methods. */
    public Follower projection(String name, Duration batchGap, Object handler) {
        return projection(name, batchGap, batchGap, handler);
    }

    /** The same, with another gap after a large batch. */
    public Follower projection(String name, Duration batchGap, Duration busyGap, Object handler) {
        SimpleEventHandlerInvoker.Builder<?> handlers = SimpleEventHandlerInvoker.builder()
                .eventHandlers(handler)
                // The default logs the failure and moves on, which loses the event.
                .listenerInvocationErrorHandler(PropagatingErrorHandler.instance());
        return following(name, new Pace(batchGap, busyGap), new SimpleEventHandlerInvoker(handlers) {
            // Axon would hold the position back, and readers with it, while it waits for an event that has a handler.
            @Override
            public boolean canHandle(EventMessage<?> event, Segment segment) {
                return true;
            }
        });
    }

    /** A follower that starts a batch at most once per {@code batchGap}, unless it is behind or hurried. */
    public Follower of(String name, Duration batchGap, EventHandlerInvoker handlers) {
        return following(name, new Pace(batchGap, batchGap), handlers);
    }

    private Follower following(String name, Pace pace, EventHandlerInvoker handlers) {
        Transactions transactions = new Transactions(manager);
        StreamableMessageSource<TrackedEventMessage<?>> source =
                token -> new LogStream(log, token, pace, handlers::canHandleType, e -> failures.began(name, e));
        TrackingEventProcessor.Builder processor = TrackingEventProcessor.builder()
                .name(name)
                .eventHandlerInvoker(handlers)
                .messageSource(source)
                .tokenStore(positions)
                // A processor's status keeps only the first of a run of errors, and another may stop it now.
                .errorHandler(failed -> {
                    if (!(failed.error() instanceof UnableToClaimTokenException)) {
                        failures.began(name, transactions.realCause(failed.error()));
                    }
                    PropagatingErrorHandler.instance().handleError(failed);
                })
                .transactionManager(transactions)
                .trackingEventProcessorConfiguration(TrackingEventProcessorConfiguration.forSingleThreadedProcessing()
                        .andBatchSize(LogStream.BATCH)
                        .andEventTrackerStatusChangeListener(
                                statuses -> statuses.values().forEach(status -> report(name, status, transactions)))
                        .andEventAvailabilityTimeout(LOOK_AROUND_MILLIS, TimeUnit.MILLISECONDS)
                        .andTokenClaimInterval(LOOK_AROUND_MILLIS, TimeUnit.MILLISECONDS));
        return new Follower(processor, pace, positions, log.table(), failures);
    }

    private void report(String name, EventTrackerStatus status, Transactions transactions) {
        if (status.isErrorState() && !status.trackerRemoved()) {
            failures.began(name, transactions.realCause(status.getError()));
        } else {
            failures.ended(name);
        }
    }
}
