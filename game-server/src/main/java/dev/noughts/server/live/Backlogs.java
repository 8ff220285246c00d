package dev.noughts.server.live;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The live frames that a node's streams have yet to write. A frame counts once, however many streams share it, and when
 * together they hold too much, the stream that is furthest behind is given up.
 */
final class Backlogs {
    private static final int LONGEST = 5000;
    private static final int REFERENCE_BYTES = 8;

    private final long capacity;
    private final Set<Backlog<?>> behind = new HashSet<>();
    private final IdentityHashMap<Object, Integer> holders = new IdentityHashMap<>();
    private long bytes;

    Backlogs(long capacity) {
        this.capacity = capacity;
    }

    /** A new backlog. If it is given up, {@code overflow} is run, which must not block. */
    <F> Backlog<F> add(ToLongFunction<F> bytesOf, Runnable overflow) {
        return new Backlog<>(bytesOf, overflow);
    }

    /** One stream's frames, in order. */
    final class Backlog<F> {
        private final ToLongFunction<F> bytesOf;
        private final Runnable overflow;
        private Queue<F> frames = new ArrayDeque<>(1);
        private boolean closed;

        private Backlog(ToLongFunction<F> bytesOf, Runnable overflow) {
            this.bytesOf = bytesOf;
            this.overflow = overflow;
        }

        void add(F frame) {
            synchronized (Backlogs.this) {
                if (closed) {
                    return;
                }
                frames.add(frame);
                behind.add(this);
                bytes +=
                        REFERENCE_BYTES + (holders.merge(frame, 1, Integer::sum) == 1 ? bytesOf.applyAsLong(frame) : 0);
                if (frames.size() > LONGEST) {
                    giveUp();
                }
                while (bytes > capacity) {
                    Collections.max(behind, Comparator.comparingInt(backlog -> backlog.frames.size()))
                            .giveUp();
                }
            }
        }

        @Nullable
        F poll() {
            synchronized (Backlogs.this) {
                F frame = frames.poll();
                if (frame == null) {
                    return null;
                }
                boolean unheld =
                        holders.computeIfPresent(frame, (same, count) -> count == 1 ? null : count - 1) == null;
                bytes -= REFERENCE_BYTES + (unheld ? bytesOf.applyAsLong(frame) : 0);
                if (frames.isEmpty()) {
                    behind.remove(this);
                    // A deque never shrinks.
                    frames = new ArrayDeque<>(1);
                }
                return frame;
            }
        }

        /** Lets go of its frames and takes no more, so that nothing is written after a gap. */
        void close() {
            synchronized (Backlogs.this) {
                closed = true;
                while (!frames.isEmpty()) {
                    poll();
                }
            }
        }

        private void giveUp() {
            close();
            overflow.run();
        }
    }
}
