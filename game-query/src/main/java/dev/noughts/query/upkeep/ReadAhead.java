package dev.noughts.query.upkeep;

import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Pages of the log for a rebuild. The next is read on another thread while this one is being stored. */
final class ReadAhead {
    static final int PAGE = 10_000;

    private final EventLog<?> log;
    private CompletableFuture<List<? extends LogEntry<?>>> next = CompletableFuture.completedFuture(List.of());

    ReadAhead(EventLog<?> log) {
        this.log = log;
    }

    List<? extends LogEntry<?>> after(long position) {
        // A read that failed is made again below, where its failure is reported.
        List<? extends LogEntry<?>> page =
                next.exceptionally(failure -> List.of()).join();
        // Meanwhile another node may have taken a step, or the log may have lost its end.
        if (page.size() < PAGE || !read(position + PAGE - 1, 1).equals(page.subList(PAGE - 1, PAGE))) {
            page = read(position, PAGE);
        }
        next = page.size() < PAGE
                ? CompletableFuture.completedFuture(List.of())
                : CompletableFuture.supplyAsync(() -> read(position + PAGE, PAGE));
        return page;
    }

    private List<? extends LogEntry<?>> read(long position, int limit) {
        return log.table().after(position, limit).stream().map(log::decode).toList();
    }
}
