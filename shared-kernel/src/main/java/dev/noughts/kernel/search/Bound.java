package dev.noughts.kernel.search;

/** What one alpha-beta search learned of a position, packed to fit a {@link Table}: score, cell, depth and kind. */
final class Bound {
    private static final int AT_LEAST = 1;
    private static final int AT_MOST = 2;
    private static final int DEEPEST = 15;
    private static final int SCORE_OFFSET = 1 << 15;

    private Bound() {}

    static int of(int score, int cell, int depth, int alpha, int beta) {
        int kind = depth < 0 ? 0 : (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        return (score + SCORE_OFFSET) << 15 | cell << 6 | Math.max(0, Math.min(depth, DEEPEST)) << 2 | kind;
    }

    /** Whether this makes a search to that depth, between those scores, needless. */
    static boolean settles(int bound, int depth, int alpha, int beta) {
        boolean atLeast = (bound & AT_LEAST) != 0;
        boolean atMost = (bound & AT_MOST) != 0;
        return (bound >> 2 & DEEPEST) >= depth
                && ((atLeast && atMost) || (atLeast && score(bound) >= beta) || (atMost && score(bound) <= alpha));
    }

    static int score(int bound) {
        return (bound >> 15) - SCORE_OFFSET;
    }

    static int cell(int bound) {
        return bound >> 6 & 511;
    }
}
