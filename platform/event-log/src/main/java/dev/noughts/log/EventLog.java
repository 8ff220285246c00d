package dev.noughts.log;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.noughts.log.work.Failures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The log as one node sees it: appends go through one writer, and recent events are read from memory. */
public final class EventLog<E> implements AutoCloseable {
    private final EventCodec<E> codec;
    private final JdbcClient jdbc;
    private final EventTable table;
    private final Memory<E> memory;
    private final Announcer announcer;
    private final Listener listener;
    private final AppendFailures appendFailures;
    private final Writer<E> writer;

    @SuppressWarnings("ThreadLocalUsage") // A node has one log, but a test's JVM has several nodes.
    private final ThreadLocal<Era> pinned = new ThreadLocal<>();

    public EventLog(EventCodec<E> codec, JdbcClient jdbc, Node node, Failures failures) {
        this.codec = codec;
        this.jdbc = jdbc;
        this.table = new EventTable(jdbc);
        this.memory = new Memory<>(jdbc, this::decode);
        this.announcer = new Announcer(jdbc, failures);
        this.listener = new Listener(node, memory, failures);
        this.appendFailures = new AppendFailures(jdbc, failures);
        this.writer = new Writer<>(node, () -> memory.tail().era(), appendFailures, failures, (era, stored) -> {
            Tail<E> tail = memory.tail();
            if (tail.era().equals(era)) {
                tail.offer(stored);
            }
            announcer.announce(stored.get(stored.size() - 1).position());
        });
    }

    /** The era in which this thread works, else the latest that this node knows of. */
    public Era era() {
        Era era = pinned.get();
        return era != null ? era : latestEra();
    }

    public Era latestEra() {
        return memory.tail().era();
    }

    /** Whether the last era is over and no other has begun, as in the middle of a restore. */
    public boolean isBetweenEras() {
        return memory.isBetweenEras();
    }

    /** Runs work that reads and then appends. If the era ends in between, it is run once more. */
    public <T> T inOneEra(Supplier<T> work) {
        if (pinned.get() != null) {
            return work.get();
        }
        try {
            return in(era(), work);
        } catch (EraEnded e) {
            catchUp();
            return in(era(), work);
        }
    }

    /** Runs work that rests on what was read in this era. Once that is over, its appends throw {@link EraEnded}. */
    public <T> T in(Era era, Supplier<T> work) {
        pinned.set(era);
        try {
            return work.get();
        } finally {
            pinned.remove();
        }
    }

    /** The action drops what its owner remembers. It must not block. */
    public void onNewEra(Runnable forget) {
        memory.onNewEra(forget);
    }

    /** For an import, in its transaction. It gives the new epoch. */
    public String changeEpoch() {
        return new Eras(jdbc).changeEpoch();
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
        append(stream, version, events, key, null);
    }

    /** The same, with the name of the command that caused the events. */
    public void append(UUID stream, int version, List<E> events, @Nullable RequestKey key, @Nullable String command) {
        List<EncodedEvent> encoded = events.stream().map(codec::encode).toList();
        writer.write(new Append<>(era(), stream, version, events, encoded, key, command, new CompletableFuture<>()));
    }

    /**
     * Returns once all that is visible in the database is as durable as an append. A commit can be seen before a
     * synchronous standby has it, so whatever is acknowledged without an append of its own must wait for this.
     */
    public void confirm() {
        append(UUID.randomUUID(), 0, List.of(), null);
    }

    /** Makes a change outside the log, and confirms it. It is made again if the database fails over in between. */
    public <T> T durably(Supplier<T> change) {
        return inOneEra(() -> {
            T result = change.get();
            confirm();
            return result;
        });
    }

    /** The same for a new secret. One that is stored but answered with 503 reaches nobody, so an outage stores none. */
    public <T> T withNewSecret(Supplier<T> change) {
        return durably(() -> {
            confirm();
            return change.get();
        });
    }

    /** A stream's events after this version, as committed at this moment on any node. */
    public List<LogEntry<E>> stream(UUID stream, int afterVersion) {
        return table.streams(Map.of(stream, afterVersion)).getOrDefault(stream, List.of()).stream()
                .map(this::decode)
                .toList();
    }

    /** The first events of those of these streams that exist, and have this type of events. */
    public <T> Map<UUID, List<T>> beginnings(Class<T> type, Collection<UUID> streams, int events) {
        return table.beginnings(streams, events).stream()
                .flatMap(row -> decode(row).as(type))
                .collect(groupingBy(LogEntry::stream, mapping(LogEntry::event, toList())));
    }

    /** The next events, as far as this node has heard. It reads up to an unreadable one, and throws when that is next. */
    public List<LogEntry<E>> after(long position, int limit) {
        Tail<E> tail = memory.tail();
        if (!tail.era().equals(era())) {
            throw new EraEnded();
        }
        return tail.after(position, limit)
                .orElseGet(() -> readable(table.after(
                                position, (int) Math.min(limit, tail.head() - position), tail.era(), tail.newest())
                        .orElseThrow(EraEnded::new)));
    }

    /** Hears now of all that any node has committed, and of a new era. */
    public void catchUp() {
        memory.catchUp(jdbc);
    }

    /** Whether appends are failing on this node, or have failed since the last call. */
    public boolean appendsHaveFailed() {
        return appendFailures.sinceLastAsked();
    }

    /** Waits until this node knows of an event after the position; false if the time or the era ran out first. */
    public boolean awaitAfter(long position, Duration timeout) throws InterruptedException {
        return memory.tail().awaitAfter(position, timeout);
    }

    /** The last position that this node has heard of. Other nodes' appends may be a few milliseconds ahead. */
    public long knownHead() {
        return memory.tail().head();
    }

    /** The stored rows, undecoded and straight from the database. */
    public EventTable table() {
        return table;
    }

    /** The event in a row; throws {@link UnreadableEvent} rather than ever skipping one. */
    public LogEntry<E> decode(EventRow row) {
        try {
            E event = codec.decode(row.stream(), row.event());
            return new LogEntry<>(
                    row.position(), row.stream(), row.version(), row.event().at(), event, row.command());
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

    private List<LogEntry<E>> readable(List<EventRow> rows) {
        List<LogEntry<E>> entries = new ArrayList<>();
        for (EventRow row : rows) {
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

    /** @deprecated Give the node's {@link Failures}. */
    @Deprecated
    public EventLog(EventCodec<E> codec, JdbcClient jdbc, Node node) {
        this(codec, jdbc, node, new Failures());
    }

    /** @deprecated Give the type of events. */
    @Deprecated
    @SuppressWarnings("unchecked") // Every event of this log is an E.
    public Map<UUID, List<E>> beginnings(Collection<UUID> streams, int events) {
        return beginnings((Class<E>) Object.class, streams, events);
    }

    /** @deprecated Use {@link #catchUp} and {@link #after}, which notice a log that has lost events. */
    @Deprecated
    public List<LogEntry<E>> readAfter(long position, int limit) {
        return readable(table.after(position, limit));
    }

    /** @deprecated Use {@link #appendsHaveFailed}. */
    @Deprecated
    public long failedAppends() {
        return appendFailures.count();
    }
}
