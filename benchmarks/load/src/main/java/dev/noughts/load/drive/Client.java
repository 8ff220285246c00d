package dev.noughts.load.drive;

import java.io.Closeable;
import java.io.IOException;

/** One of the clients that load a system together. It is used by one thread. */
public interface Client extends Closeable {
    /** Whatever must come before the next step, such as starting a game. It adds to the load, but is not timed. */
    default void prepare() throws IOException {}

    /** Makes one request and checks its answer; returns how many moves, or reads, it counts for. */
    int step() throws IOException;

    /** Makes clients. The number tells them apart, and seeds their choices. */
    interface Factory {
        Client connect(int number) throws IOException;
    }
}
