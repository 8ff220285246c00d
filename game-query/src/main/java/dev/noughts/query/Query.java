package dev.noughts.query;

/** A question whose answer is an {@code R}. */
public interface Query<R> {
    Class<R> answerType();
}
