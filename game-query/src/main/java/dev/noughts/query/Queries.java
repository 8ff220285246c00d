package dev.noughts.query;

import java.util.List;
import java.util.concurrent.CompletionException;
import org.axonframework.queryhandling.DefaultQueryGateway;
import org.axonframework.queryhandling.QueryBus;
import org.axonframework.queryhandling.QueryGateway;
import org.axonframework.queryhandling.SimpleQueryBus;
import org.axonframework.queryhandling.annotation.AnnotationQueryHandlerAdapter;
import org.springframework.stereotype.Component;

/** Asks a question through Axon's query gateway, on the caller's thread. */
@Component
public final class Queries {
    private final QueryGateway gateway;

    /** Marks the beans that have {@code @QueryHandler} methods. */
    public interface Handlers {}

    Queries(List<Handlers> handlers) {
        QueryBus bus = SimpleQueryBus.builder().build();
        handlers.forEach(handler -> new AnnotationQueryHandlerAdapter<>(handler).subscribe(bus));
        this.gateway = DefaultQueryGateway.builder().queryBus(bus).build();
    }

    public <R> R ask(Query<R> query) {
        try {
            return gateway.query(query, query.answerType()).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
