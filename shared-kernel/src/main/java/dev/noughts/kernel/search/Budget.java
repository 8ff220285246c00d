package dev.noughts.kernel.search;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/** How much a search may spend. It is counted from the start of each call, so one budget can serve many. */
public final class Budget {
    static final Budget UNLIMITED = ofPositions(Long.MAX_VALUE);

    private final long amount;
    private final LongUnaryOperator gauge;

    private Budget(long amount, LongUnaryOperator gauge) {
        this.amount = Math.max(0, amount);
        this.gauge = gauge;
    }

    /** This much time, on a clock such as {@code System::nanoTime}. */
    public static Budget of(Duration time, LongSupplier nanoTime) {
        return new Budget(time.toNanos(), positions -> nanoTime.getAsLong());
    }

    /** About this many positions, which gives the same answer on every machine. */
    public static Budget ofPositions(long positions) {
        return new Budget(positions, LongUnaryOperator.identity());
    }

    Meter start() {
        return new Meter(amount, gauge);
    }
}
