package dev.noughts.query.upkeep;

import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.LogEntry;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pages of the log for a rebuild. The next is read and handled on another thread while this one is being stored. One
 * of which the view handles nothing stays in the database.
 *
 * @param <B> a page once it is handled
 */
final class ReadAhead<B> {
    static final int PAGE = 5_000;

    private final EventLog<?> log;
    private final Supplier<Function<List<? extends LogEntry<?>>, B>> runs;
    private final Predicate<Class<?>> handled;
    // Stored types, each of which is always read as one class.
    private final Set<String> unhandled = ConcurrentHashMap.newKeySet();
    private CompletableFuture<@Nullable Page<B>> next = CompletableFuture.completedFuture(null);

    /** {@code last} is the last entry of a full page, and {@code run} can handle the page after it. */
    record Page<B>(B batch, int events, List<LogEntry<?>> last, Function<List<? extends LogEntry<?>>, B> run) {}

    /** Each of the {@code runs} handles consecutive pages. */
    ReadAhead(EventLog<?> log, Predicate<Class<?>> handled, Supplier<Function<List<? extends LogEntry<?>>, B>> runs) {
        this.log = log;
        this.handled = handled;
        this.runs = runs;
    }

    /** Everything up to this position must be stored. */
    Page<B> after(long position) {
        // A page that failed is made again below, where its failure is reported.
        Page<B> ahead = next.exceptionally(failure -> null).join();
        next = CompletableFuture.completedFuture(null);
        // Meanwhile another node may have taken a step, or the log may have lost its end.
        Page<B> page = ahead != null
                        && ahead.events() == PAGE
                        && read(position + PAGE - 1, 1).equals(ahead.last())
                ? ahead
                : handle(position, runs.get());
        if (page.events() == PAGE) {
            Function<List<? extends LogEntry<?>>, B> run = page.run();
            next = CompletableFuture.supplyAsync(() -> handle(position + PAGE, run));
        }
        return page;
    }

    private Page<B> handle(long position, Function<List<? extends LogEntry<?>>, B> run) {
        // Read first, so that it is never from a later history than the page.
        List<LogEntry<?>> end = unhandled.isEmpty() ? List.of() : List.copyOf(read(position + PAGE - 1, 1));
        if (!end.isEmpty() && log.table().hasOnly(unhandled, position, PAGE)) {
            return new Page<>(run.apply(List.of()), PAGE, end, run);
        }
        List<? extends LogEntry<?>> entries = read(position, PAGE);
        List<LogEntry<?>> last = entries.size() == PAGE ? List.of(entries.get(PAGE - 1)) : List.of();
        return new Page<>(run.apply(entries), entries.size(), last, run);
    }

    List<? extends LogEntry<?>> read(long position, int limit) {
        return log.table().after(position, limit, this::decode);
    }

    private LogEntry<?> decode(EventRow row) {
        LogEntry<?> entry = log.decode(row);
        if (!handled.test(entry.event().getClass())) {
            unhandled.add(row.event().type());
        }
        return entry;
    }
}
