package dev.noughts.command.bus;

import dev.noughts.kernel.refusal.Refusal;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What the bus must know of an aggregate beyond its {@code @CommandHandler}s. Each is found as a bean.
 *
 * @param target the id that a command is for. Commands are plain Java, with no annotation to say so
 * @param answerToRepeat what a command gets whose idempotency key shows that it was done before
 * @param isFinished whether it will change no more, and so need not be cached
 */
public record AggregateType<A>(
        Class<A> root,
        Class<?> events,
        Function<Object, UUID> target,
        Function<UUID, Refusal> notFound,
        Function<A, Object> answerToRepeat,
        Predicate<A> isFinished) {}
