package dev.noughts.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The log as one node sees it: appends go through one writer, and recent events are read from memory. */
public final class EventLog<E> implements AutoCloseable {
    private final EventCodec<E> codec;
    private final EventTable table;
    private final Tail<E> tail;
    private final Announcer announcer;
    private final Listener listener;
    private final Writer<E> writer;

    public EventLog(EventCodec<E> codec, JdbcClient jdbc, Node node) {
        this.codec = codec;
        this.table = new EventTable(jdbc);
        this.tail = new Tail<>(table.head());
        this.announcer = new Announcer(jdbc);
        this.listener = new Listener(node, tail::head, this::catchUp);
        this.writer = new Writer<>(node, stored -> {
            tail.offer(stored);
            announcer.announce(stored.get(stored.size() - 1).position());
        });
    }

    /**
     * Adds events to a stream that is at {@code version}, and returns once they and the key are durably committed. With
     * no events, it stores the key alone.
     *
     * @throws StreamMoved if the stream is at another version
     * @throws KeyUsed if the key was stored before
     * @throws LogUnavailable if it is not known whether the append was stored
     */
    public void append(UUID stream, int version, List<E> events, @Nullable RequestKey key) {
        writer.write(new Append<>(
                stream, version, events, events.stream().map(codec::encode).toList(), key));
    }

    /** A stream's events after this version, as committed at this moment on any node. */
    public List<LogEntry<E>> stream(UUID stream, int afterVersion) {
        return table.stream(stream, afterVersion).stream().map(this::decode).toList();
    }

    /** The first events of each of these streams. Streams that do not exist are left out. */
    public Map<UUID, List<E>> beginnings(Collection<UUID> streams, int events) {
        Map<UUID, List<E>> found = new HashMap<>();
        for (EventRow row : table.beginnings(streams, events)) {
            found.computeIfAbsent(row.stream(), stream -> new ArrayList<>())
                    .add(decode(row).event());
        }
        return found;
    }

    /** The next events in the whole log. It reads up to an unreadable event, and throws when that one is next. */
    public List<LogEntry<E>> after(long position, int limit) {
        return tail.after(position, limit).orElseGet(() -> readAfter(position, limit));
    }

    /** As {@link #after}, but from the database, so with what any node has committed. */
    public List<LogEntry<E>> readAfter(long position, int limit) {
        List<LogEntry<E>> entries = new ArrayList<>();
        for (EventRow row : table.after(position, limit)) {
            try {
                entries.add(decode(row));
            } catch (UnreadableEvent e) {
                if (entries.isEmpty()) {
                    throw e;
                }
                break;
            }
        }
        return entries;
    }

    /** How often this node has failed to reach the database with an append. */
    public long failedAppends() {
        return writer.failures();
    }

    /** Waits until this node knows of an event after the position; false if the time ran out first. */
    public boolean awaitAfter(long position, Duration timeout) throws InterruptedException {
        return tail.awaitAfter(position, timeout);
    }

    /** The last position that this node has heard of. Other nodes' appends may be a few milliseconds ahead. */
    public long knownHead() {
        return tail.head();
    }

    /** The stored rows, undecoded and straight from the database. */
    public EventTable table() {
        return table;
    }

    /** The event in a row; throws {@link UnreadableEvent} rather than ever skipping one. */
    public LogEntry<E> decode(EventRow row) {
        try {
            return new LogEntry<>(
                    row.position(),
                    row.stream(),
                    row.version(),
                    row.event().at(),
                    codec.decode(row.stream(), row.event()));
        } catch (RuntimeException e) {
            throw new UnreadableEvent(row, e);
        }
    }

    @Override
    public void close() {
        writer.close();
        listener.close();
        announcer.close();
    }

    private void catchUp() {
        List<LogEntry<E>> next;
        try {
            do {
                next = readAfter(tail.head(), Tail.CAPACITY / 4);
                tail.offer(next);
            } while (next.size() == Tail.CAPACITY / 4);
        } catch (UnreadableEvent e) {
            // Each follower must meet this event itself, and fail where its health is watched.
            tail.skip(e.position());
        }
    }
}
