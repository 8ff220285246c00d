package dev.noughts.log;

import java.util.UUID;

/** Turns the application's events into their stored form and back. */
public interface EventCodec<E> {
    EncodedEvent encode(E event);

    /** Must throw on a type or revision that it does not know. */
    E decode(UUID stream, EncodedEvent encoded);
}
