package dev.noughts.server.live;

import dev.noughts.query.games.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds live frames back while a stream's past is being read, so that none is missed and none overtakes it. */
final class Backlog implements Consumer<Frame> {
    private final List<Frame> held = new ArrayList<>();
    private @Nullable Consumer<Frame> target;

    @Override
    public synchronized void accept(Frame frame) {
        if (target == null) {
            held.add(frame);
        } else {
            target.accept(frame);
        }
    }

    /** Hands over the held frames, and from then on each as it comes. */
    synchronized void releaseTo(Consumer<Frame> consumer) {
        held.forEach(consumer);
        held.clear();
        target = consumer;
    }
}
