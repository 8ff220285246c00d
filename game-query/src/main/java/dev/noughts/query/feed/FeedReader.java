package dev.noughts.query.feed;

import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How every feed reads the log. */
@Component
record FeedReader(EventLog<?> log) {
    private static final int LARGEST_READ = 2000;

    /** {@code readTo} is past the last entry if only other events follow it. */
    record Excerpt(List<LogEntry<?>> entries, long readTo) {}

    /** Answers from the log as it is now, unless that is not the one in which the reader reached this position. */
    <T> T resume(long position, @Nullable String epoch, Supplier<T> answer) {
        log.catchUp();
        return log.inOneEra(() -> {
            String present = log.era().epoch();
            long head = log.knownHead();
            if (epoch != null && (!epoch.equals(present) || position > head)) {
                throw VERSION_CONFLICT.because(
                        "The log has lost events or was replaced, so what you have read may not be in it. Read it again from its start.",
                        Map.of("epoch", present, "head", head));
            }
            return answer.get();
        });
    }

    /** Tells whether a wanted event follows a position near the head. Each call reads only what is new, from memory. */
    BooleanSupplier watch(Predicate<Object> wanted, long position) {
        AtomicLong readTo = new AtomicLong(position);
        return () -> {
            try {
                Excerpt next = read(wanted, readTo.get(), 1);
                readTo.set(next.readTo());
                return !next.entries().isEmpty();
            } catch (RuntimeException e) {
                // The watcher then asks for its page, and meets the failure where it can be answered.
                return true;
            }
        };
    }

    /** The next events that are wanted. A short page says that there is no more, so it reads on past all others. */
    Excerpt read(Predicate<Object> wanted, long after, int limit) {
        List<LogEntry<?>> found = new ArrayList<>();
        long readTo = after;
        for (int size = limit; ; size = Math.min(2 * size, LARGEST_READ)) {
            List<? extends LogEntry<?>> entries = log.after(readTo, size);
            for (LogEntry<?> entry : entries) {
                readTo = entry.position();
                if (wanted.test(entry.event())) {
                    found.add(entry);
                }
                if (found.size() == limit) {
                    return new Excerpt(found, readTo);
                }
            }
            // A read also falls short before an unreadable event, which must not pass for the end.
            if (entries.isEmpty() || (entries.size() < size && !found.isEmpty())) {
                return new Excerpt(found, readTo);
            }
        }
    }
}
