package dev.noughts.log;

import java.util.Map;
import java.util.Objects;

/** The stored form of one type of aggregate's events. */
public interface AggregateCodec<E> extends EventCodec<E> {
    Class<E> events();

    /** Each type's stored name, which no other aggregate may use, and the revision that {@link #decode} reads. */
    Map<String, Integer> revisions();

    /** For a codec that reads more than one revision of a type, and so needs no upcaster between them. */
    default boolean reads(String type, int revision) {
        return Objects.equals(revisions().get(type), revision);
    }
}
