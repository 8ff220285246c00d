package dev.noughts.command.bus;

import dev.noughts.kernel.refusal.Refusal;
import java.util.UUID;

/** What the bus must know of an aggregate beyond its {@code @CommandHandler}s. Each is found as a bean. */
public interface AggregateType<A> {
    Class<A> root();

    Class<?> events();

    /** The id, a UUID as text, that a command is for. Commands are plain Java, with no annotation to say so. */
    Object target(Object command);

    Refusal notFound(UUID id);

    /** What a command gets whose idempotency key shows that it was done before. */
    Object answerToRepeat(A aggregate);

    /** Whether it will change no more, and so need not be cached. */
    boolean isFinished(A aggregate);
}
