package dev.noughts.faults.evidence;

import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What the clients saw, recorded as it happened. {@code feed} is the whole log as its one follower got it. */
public record History(
        Collection<Request> requests,
        Collection<Act> acts,
        Collection<Watched> streams,
        Collection<Event> feed,
        Collection<Checkpoint> checkpoints,
        Collection<Bulletin> bulletins,
        Collection<String> surprises) {

    public static History empty() {
        return new History(
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedQueue<>());
    }
}
