package dev.noughts.log.view;

import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Messages;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.eventhandling.Segment;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.BatchingUnitOfWork;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.util.ReflectionUtils;

/** Hands each event to a view's {@code @EventHandler}s. */
final class ViewHandlers implements EventHandlerInvoker {
    private final View view;
    private final ViewTables live;
    private final List<EventMessageHandler> handlers;
    private final Map<Class<?>, List<EventMessageHandler>> byType = new ConcurrentHashMap<>();

    ViewHandlers(View view, ViewTables live, ParameterResolverFactory parameters) {
        this.view = view;
        this.live = live;
        this.handlers = view.projections().stream()
                .<EventMessageHandler>map(projection -> new AnnotationEventHandlerAdapter(projection, parameters))
                .toList();
    }

    /** Otherwise Axon would hold the position back, and readers with it, while it waits for an event that has a handler. */
    @Override
    public boolean canHandle(EventMessage<?> event, Segment segment) {
        return true;
    }

    /** For the view's follower. */
    @Override
    public void handle(EventMessage<?> event, Segment segment) {
        BatchingUnitOfWork<?> batch = (BatchingUnitOfWork<?>) CurrentUnitOfWork.get();
        batch.getOrComputeResource(
                ViewBatch.RESOURCE,
                name -> new ViewBatch(
                        view, live, handled(batch.getMessages().stream().map(message -> (EventMessage<?>) message))));
        deliver(event);
    }

    /** For anyone else: one batch, in the caller's transaction. */
    void project(
            List<? extends LogEntry<?>> entries,
            ViewTables tables,
            BiConsumer<DomainEventMessage<?>, RuntimeException> onFailure) {
        List<? extends EventMessage<?>> events = handled(entries.stream().map(Messages::of));
        UnitOfWork<?> batch = new DefaultUnitOfWork<>(null);
        batch.resources().put(ViewBatch.RESOURCE, new ViewBatch(view, tables, events));
        batch.execute(() -> {
            for (EventMessage<?> event : events) {
                try {
                    deliver(event);
                } catch (RuntimeException e) {
                    onFailure.accept((DomainEventMessage<?>) event, e);
                }
            }
        });
    }

    @Override
    public boolean supportsReset() {
        return false;
    }

    private List<? extends EventMessage<?>> handled(Stream<? extends EventMessage<?>> events) {
        return events.filter(event -> !handlersOf(event).isEmpty()).toList();
    }

    private void deliver(EventMessage<?> event) {
        for (Projection<?> projection : view.projections()) {
            if (projection.hasSeen(event)) {
                return;
            }
        }
        try {
            for (EventMessageHandler handler : handlersOf(event)) {
                handler.handle(event);
            }
        } catch (Exception e) {
            ReflectionUtils.rethrowRuntimeException(e);
        }
    }

    private List<EventMessageHandler> handlersOf(EventMessage<?> event) {
        return byType.computeIfAbsent(
                event.getPayloadType(),
                type -> handlers.stream()
                        .filter(handler -> handler.canHandleType(type))
                        .toList());
    }
}
