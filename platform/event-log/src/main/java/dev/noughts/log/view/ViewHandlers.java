package dev.noughts.log.view;

import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.AnnotatedHandlerInspector;
import org.axonframework.messaging.annotation.MessageHandlingMember;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.unitofwork.BatchingUnitOfWork;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** Hands each event to a view's {@code @EventHandler}s. */
final class ViewHandlers implements EventMessageHandler {
    private final View view;
    private final ViewTables live;
    private final ParameterResolverFactory parameters;
    // Axon's own adapter searches a class's methods for each event, which would slow a rebuild by a tenth.
    private final Map<Class<?>, List<Handler>> byType = new ConcurrentHashMap<>();

    private record Handler(Projection<?> projection, MessageHandlingMember<? super Object> method) {}

    ViewHandlers(View view, ViewTables live, ParameterResolverFactory parameters) {
        this.view = view;
        this.live = live;
        this.parameters = parameters;
    }

    /** For the view's follower. */
    @Override
    public @Nullable Object handle(EventMessage<?> event) {
        BatchingUnitOfWork<?> batch = (BatchingUnitOfWork<?>) CurrentUnitOfWork.get();
        batch.getOrComputeResource(ViewBatch.RESOURCE, name -> batchOf(batch.getMessages(), live, new HashMap<>()));
        deliver(event);
        return null;
    }

    @Override
    public boolean canHandleType(Class<?> type) {
        return !handlersOf(type).isEmpty();
    }

    /** For anyone else: one batch, in the caller's transaction. */
    void project(List<? extends LogEntry<?>> entries, ViewTables tables, View.OnFailure onFailure) {

        UnitOfWork<?> batch = new DefaultUnitOfWork<>(null);
        List<? extends DomainEventMessage<?>> events =
                entries.stream().map(Messages::of).toList();
        batch.resources().put(ViewBatch.RESOURCE, batchOf(events, tables, new HashMap<>()));
        batch.execute(() -> {
            for (DomainEventMessage<?> event : events) {
                try {
                    deliver(event);
                } catch (RuntimeException e) {
                    onFailure.accept(event, e);
                }
            }
        });
    }

    /** Runs the handlers, and leaves the unit of work open: its commit is what writes their changes. */
    Runnable handleAhead(List<? extends LogEntry<?>> entries, ViewTables tables, Map<String, Object> handedOn) {
        UnitOfWork<?> batch = DefaultUnitOfWork.startAndGet(null);
        try {
            List<? extends DomainEventMessage<?>> events =
                    entries.stream().map(Messages::of).toList();
            batch.resources().put(ViewBatch.RESOURCE, batchOf(events, tables, handedOn));
            // A rebuild's tables have seen none of them, unless another node has overtaken this batch.
            events.forEach(this::invoke);
        } finally {
            CurrentUnitOfWork.clear(batch);
        }
        return () -> {
            CurrentUnitOfWork.set(batch);
            batch.commit();
        };
    }

    private ViewBatch batchOf(List<? extends Message<?>> messages, ViewTables tables, Map<String, Object> handedOn) {
        List<?> handled = messages.stream()
                .map(Message::getPayload)
                .filter(event -> canHandleType(event.getClass()))
                .toList();
        return new ViewBatch(view, tables, messages, handled, handedOn);
    }

    private void deliver(EventMessage<?> event) {
        for (Projection<?> projection : view.projections()) {
            if (projection.hasSeen(event)) {
                return;
            }
        }
        invoke(event);
    }

    private void invoke(EventMessage<?> event) {
        try {
            for (Handler handler : handlersOf(event.getPayloadType())) {
                handler.method().handle(event, handler.projection());
            }
        } catch (Exception e) {
            ReflectionUtils.rethrowRuntimeException(e);
        }
    }

    private List<Handler> handlersOf(Class<?> type) {
        return byType.computeIfAbsent(type, this::find);
    }

    /** Each projection's most specific handler for this type of event. */
    private List<Handler> find(Class<?> type) {
        return view.projections().stream()
                .flatMap(projection -> AnnotatedHandlerInspector.<Object>inspectType(projection.getClass(), parameters)
                        .getHandlers(projection.getClass())
                        .filter(method -> method.canHandleMessageType(EventMessage.class) && method.canHandleType(type))
                        .limit(1)
                        .map(method -> new Handler(projection, method)))
                .toList();
    }
}
