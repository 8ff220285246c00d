package dev.noughts.kernel.search;

import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** A budget being spent. */
final class Meter {
    private static final int POSITIONS_BETWEEN_READINGS = 64;

    /** From the positions visited so far to a reading in the budget's own unit. */
    private final LongUnaryOperator gauge;

    private final long start;
    private long limit;
    private long positionLimit = Long.MAX_VALUE;
    private long positions;
    private boolean spent;

    Meter(long limit, LongUnaryOperator gauge) {
        this.gauge = gauge;
        this.start = gauge.applyAsLong(0);
        this.limit = limit;
        read();
    }

    void countPosition() {
        if (++positions % POSITIONS_BETWEEN_READINGS == 0) {
            read();
        }
    }

    boolean isSpent() {
        return spent;
    }

    long positions() {
        return positions;
    }

    /** Does the work on this share of what is left. Whatever it does not use stays available. */
    <T> T withShare(double share, Supplier<T> work) {
        long whole = limit;
        long used = used();
        limit = used + Math.min(whole - used, (long) ((whole - used) * share));
        read();
        T result = work.get();
        limit = whole;
        read();
        return result;
    }

    /** Does the work on no more than about this many positions, however much is left. */
    <T> T withAtMost(long morePositions, Supplier<T> work) {
        long whole = positionLimit;
        positionLimit = Math.min(whole, positions + morePositions);
        T result = work.get();
        positionLimit = whole;
        read();
        return result;
    }

    private void read() {
        spent = used() >= limit || positions >= positionLimit;
    }

    private long used() {
        return gauge.applyAsLong(positions) - start;
    }
}
