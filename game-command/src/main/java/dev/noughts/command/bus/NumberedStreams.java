package dev.noughts.command.bus;

import dev.noughts.log.EventLog;
import java.util.List;
import java.util.UUID;
import java.util.function.LongFunction;

/** Streams whose ids are derived from the numbers 1, 2, 3 and so on, with no gaps. */
public record NumberedStreams(EventLog<?> log, LongFunction<UUID> idOf) {

    /** The last that exists, or 0. Doubling and then halving the step finds it in logarithmic time. */
    public long last(long known) {
        long last = known;
        long step = 1;
        while (exists(last + step)) {
            last += step;
            step *= 2;
        }
        for (step /= 2; step > 0; step /= 2) {
            if (exists(last + step)) {
                last += step;
            }
        }
        return last;
    }

    private boolean exists(long number) {
        return !log.table().beginnings(List.of(idOf.apply(number)), 1).isEmpty();
    }
}
