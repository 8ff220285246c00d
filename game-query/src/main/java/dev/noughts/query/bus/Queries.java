package dev.noughts.query.bus;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.log.view.View;
import dev.noughts.log.view.Views;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.axonframework.queryhandling.DefaultQueryGateway;
import org.axonframework.queryhandling.QueryBus;
import org.axonframework.queryhandling.QueryGateway;
import org.axonframework.queryhandling.QueryMessage;
import org.axonframework.queryhandling.SimpleQueryBus;
import org.axonframework.queryhandling.annotation.AnnotationQueryHandlerAdapter;
import org.springframework.core.GenericTypeResolver;
import org.springframework.stereotype.Component;

/** Asks through Axon's query gateway, on the caller's thread. A projection is asked only once its view has caught up. */
@Component
public final class Queries {
    private final QueryGateway gateway;
    private final Map<AnnotationQueryHandlerAdapter<?>, View> viewOf = new HashMap<>();

    /** Marks the beans that have {@code @QueryHandler} methods but are no projection. */
    public interface Handlers {}

    Queries(Views views, List<Handlers> handlers) {
        SimpleQueryBus bus = SimpleQueryBus.builder().build();
        handlers.forEach(handler -> subscribe(handler, views, bus));
        for (View view : views.all()) {
            view.projections().forEach(projection -> viewOf.put(subscribe(projection, views, bus), view));
        }
        bus.registerHandlerInterceptor((work, chain) -> {
            awaitView(work.getMessage());
            return chain.proceed();
        });
        this.gateway = DefaultQueryGateway.builder().queryBus(bus).build();
    }

    @SuppressWarnings("unchecked") // It is the query's own type argument.
    public <R> R ask(Query<R> query) {
        Class<R> answer = (Class<R>) GenericTypeResolver.resolveTypeArgument(query.getClass(), Query.class);
        try {
            return gateway.query(query, answer).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static AnnotationQueryHandlerAdapter<?> subscribe(Object bean, Views views, QueryBus bus) {
        AnnotationQueryHandlerAdapter<?> handler = new AnnotationQueryHandlerAdapter<>(bean, views.parameters());
        handler.subscribe(bus);
        return handler;
    }

    private void awaitView(QueryMessage<?, ?> query) {
        Query<?> asked = (Query<?>) query.getPayload();
        Set<String> others = new HashSet<>(asked.otherViews());
        viewOf.forEach((handler, view) -> {
            if ((others.remove(view.name()) || handler.canHandle(query)) && !view.catchUp()) {
                if (!view.isFilled()) {
                    throw UNAVAILABLE.because(
                            "This view is being filled after an upgrade, or a later release has changed it. Try again in a while.");
                }
                if (asked.needsEveryEvent()) {
                    throw UNAVAILABLE.because("This list is catching up. Try again in a moment.");
                }
            }
        });
    }
}
