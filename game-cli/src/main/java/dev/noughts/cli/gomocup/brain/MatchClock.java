package dev.noughts.cli.gomocup.brain;

import java.time.Duration;

/** The time limits that the manager has set, and how much of them a move may take. All in milliseconds. */
final class MatchClock {
    private static final long UNLIMITED = Integer.MAX_VALUE;
    private static final long TURN_UNLESS_TOLD = 5000;
    /** For the pipe, a collection of garbage and a wait for the processor. */
    private static final long MARGIN = 50;
    /** Kept back for the moves of a long game, which take a little time even with no thought. */
    private static final long RESERVE = 500;

    private static final int MOVES_TO_PLAN_FOR = 20;

    private long turn = UNLIMITED;
    private long match = UNLIMITED;
    private long spent;
    private long left = UNLIMITED;
    /** Whether {@code left} is the manager's word for the coming move, rather than our own reckoning. */
    private boolean told;

    void limitTurn(long millis) {
        turn = Math.max(0, Math.min(millis, UNLIMITED));
    }

    void limitMatch(long millis) {
        match = millis <= 0 ? UNLIMITED : Math.min(millis, UNLIMITED);
        reckon();
    }

    void tellLeft(long millis) {
        left = Math.max(0, Math.min(millis, UNLIMITED));
        told = true;
    }

    /** A match is timed from before its first move. */
    void startMatch(Duration alreadySpent) {
        spent = alreadySpent.toMillis();
        reckon();
    }

    void moved(Duration took) {
        spent += took.toMillis();
        left = less(left, took.toMillis());
        told = false;
    }

    Duration thought() {
        long limit = turn == UNLIMITED && left == UNLIMITED ? TURN_UNLESS_TOLD : turn;
        return Duration.ofMillis(Math.max(0, Math.min(limit * 9 / 10 - MARGIN, (left - RESERVE) / MOVES_TO_PLAN_FOR)));
    }

    private void reckon() {
        if (!told) {
            left = less(match, spent);
        }
    }

    private static long less(long limit, long used) {
        return limit == UNLIMITED ? limit : limit - used;
    }
}
