package dev.noughts.server.live;

import org.jspecify.annotations.Nullable;

/** One client's messages in order: its script's past, then the live frames. Used by one thread at a time. */
final class Playback<F> {
    private static final long SHORT_PAST_BYTES = 8 * 1024;

    private final Script<F> script;
    private final Backlogs.Backlog<F> live;
    private Script.@Nullable Page page;
    private volatile boolean inLongPast;

    /** Reads the start of the past, which may refuse the request by throwing. */
    Playback(Script<F> script, Backlogs.Backlog<F> live) {
        this.script = script;
        this.live = live;
        Script.Page first = script.read();
        inLongPast = !first.last() || first.bytes() > SHORT_PAST_BYTES;
        page = inLongPast ? null : first;
    }

    /** Null if there is none for now. */
    Script.@Nullable Message next() {
        Script.Message message = nextOfPast();
        for (F frame; message == null && (frame = live.poll()) != null; ) {
            message = script.live(frame);
        }
        return message;
    }

    boolean isComplete() {
        return script.isComplete();
    }

    boolean hasEnded() {
        return script.hasEnded();
    }

    boolean isInLongPast() {
        return inLongPast;
    }

    /** While its client is not reading it holds none of a long past, only its place in it. */
    void rest() {
        if (inLongPast) {
            page = null;
        }
    }

    private Script.@Nullable Message nextOfPast() {
        while (page != null || inLongPast) {
            Script.Page current = page == null ? script.read() : page;
            if (current.messages().hasNext()) {
                page = current;
                return current.messages().next();
            }
            page = null;
            inLongPast = !current.last();
        }
        return null;
    }
}
