package dev.noughts.log;

import java.util.Map;

/** The stored form of one type of aggregate's events. */
public interface AggregateCodec<E> extends EventCodec<E> {
    Class<E> events();

    /** Each type's stored name, which no other aggregate may use, and the revision that {@link #decode} reads. */
    Map<String, Integer> revisions();
}
