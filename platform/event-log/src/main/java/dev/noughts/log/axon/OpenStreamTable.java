package dev.noughts.log.axon;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * A follower's table that has rows only for unfinished streams. Their states alone say what it should hold, which is
 * how an audit checks it and a rebuild mends it.
 *
 * @param insert adds the rows of some streams to this table, or to another of its shape
 * @param agreement an SQL condition: the row {@code stored} is as good as the row {@code expected}, which has its key
 * @param <S> a stream's state
 */
public record OpenStreamTable<S>(
        String name, Follower follower, BiConsumer<String, List<S>> insert, Supplier<String> agreement) {}
