package dev.noughts.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What this node remembers of the log. It keeps up with the database, and starts afresh with each era. */
final class Memory<E> {
    private static final int PAGE = Tail.CAPACITY / 4;
    private static final Set<String> NO_SUCH_TABLE_OR_COLUMN = Set.of("42P01", "42703");

    private final Function<EventRow, LogEntry<E>> decoder;
    private final List<Runnable> forgetters = new CopyOnWriteArrayList<>();
    private volatile Tail<E> tail;
    private volatile boolean betweenEras;

    Memory(JdbcClient jdbc, Function<EventRow, LogEntry<E>> decoder) {
        this.decoder = decoder;
        this.tail = new Eras(jdbc).begin(null);
    }

    Tail<E> tail() {
        return tail;
    }

    boolean isBetweenEras() {
        return betweenEras;
    }

    void onNewEra(Runnable forget) {
        forgetters.add(forget);
    }

    /** Reads what other nodes have appended, or finds that the era has ended. */
    void catchUp(JdbcClient jdbc) {
        for (boolean more = true; more; ) {
            Tail<E> known = tail;
            Optional<List<EventRow>> page = pageAfter(known, jdbc);
            if (page.isEmpty()) {
                replace(known, jdbc);
                return;
            }
            more = take(known, page.get()) && page.get().size() == PAGE;
        }
    }

    private Optional<List<EventRow>> pageAfter(Tail<E> known, JdbcClient jdbc) {
        try {
            Optional<List<EventRow>> page = new EventTable(jdbc).after(known.head(), PAGE, known.era(), known.newest());
            if (page.isPresent()) {
                betweenEras = false;
            }
            return page;
        } catch (BadSqlGrammarException e) {
            // A restore has dropped the table, or has brought back one that is yet to be migrated.
            if (NO_SUCH_TABLE_OR_COLUMN.contains(
                    String.valueOf(requireNonNull(e.getSQLException()).getSQLState()))) {
                betweenEras = true;
                throw Eras.notWhole();
            }
            throw e;
        }
    }

    /** False if the tail got no further, as before a gap in a damaged log. */
    private boolean take(Tail<E> known, List<EventRow> rows) {
        long before = known.head();
        List<LogEntry<E>> entries = new ArrayList<>();
        for (EventRow row : rows) {
            try {
                entries.add(decoder.apply(row));
            } catch (UnreadableEvent e) {
                // Each follower must meet this event itself, and fail where its health is watched.
                known.offer(entries);
                entries.clear();
                known.skip(Landmark.of(row));
            }
        }
        known.offer(entries);
        return known.head() > before;
    }

    private synchronized void replace(Tail<E> old, JdbcClient jdbc) {
        if (tail == old) {
            try {
                tail = new Eras(jdbc).begin(old);
            } catch (LogUnavailable notWhole) {
                betweenEras = true;
                throw notWhole;
            }
            betweenEras = false;
            forgetters.forEach(Runnable::run);
            old.end();
        }
    }
}
