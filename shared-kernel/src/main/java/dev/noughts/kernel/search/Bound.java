package dev.noughts.kernel.search;

/** What one alpha-beta search learned of a position, packed to fit a {@link Table}: depth, kind, cell and score. */
final class Bound {
    private static final long AT_LEAST = 1L << 41;
    private static final long AT_MOST = 1L << 42;
    private static final int DEPTH_SHIFT = 43;

    private Bound() {}

    /** The depth must not be negative. */
    static long of(int score, int cell, int depth, int alpha, int beta) {
        long kind = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        return (long) depth << DEPTH_SHIFT | kind | (long) cell << Integer.SIZE | Integer.toUnsignedLong(score);
    }

    /** Whether this makes a search to that depth, between those scores, needless. */
    static boolean settles(long bound, int depth, int alpha, int beta) {
        boolean atLeast = (bound & AT_LEAST) != 0;
        boolean atMost = (bound & AT_MOST) != 0;
        return bound >> DEPTH_SHIFT >= depth
                && ((atLeast && atMost) || (atLeast && score(bound) >= beta) || (atMost && score(bound) <= alpha));
    }

    /** The guess, corrected by what the search showed. */
    static int refine(long bound, int guess) {
        return (bound & (score(bound) > guess ? AT_LEAST : AT_MOST)) != 0 ? score(bound) : guess;
    }

    static int score(long bound) {
        return (int) bound;
    }

    static int cell(long bound) {
        return (int) (bound >> Integer.SIZE) & 511;
    }
}
