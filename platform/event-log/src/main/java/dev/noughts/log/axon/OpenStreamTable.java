package dev.noughts.log.axon;

import java.util.List;

/**
 * A follower's table that has rows only for unfinished streams. Their states alone say what it should hold, which is
 * how an audit checks it and a rebuild mends it.
 *
 * @param <S> a stream's state
 */
public interface OpenStreamTable<S> {
    String name();

    Follower follower();

    /** Adds the rows of these streams to this table, or to one of its shape. */
    void insert(String table, List<S> streams);

    /** An SQL condition: the row {@code stored} is as good as the row {@code expected}, which has the same key. */
    String agreement();
}
