package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.ThreatSearch.ANY_LENGTH;
import static dev.noughts.kernel.search.ThreatSearch.FOURS_ONLY;

import dev.noughts.kernel.search.ThreatSearch.Win;
import org.jspecify.annotations.Nullable;

/** Spends a budget on {@link ThreatSearch}, cheapest kind of win first. */
record Prover(Position position, ThreatSearch search, Meter meter) {
    static final int DEEPEST = 12;

    private static final int DEEPEST_SCATTERED = 3;
    private static final int[] RUN_LENGTHS = {9, 19, ANY_LENGTH};

    /** A win for the side to move, with at most {@code deepest} threats before its closing run of fours. */
    @Nullable
    Win win(int deepest) {
        Win win = meter.withShare(0.7, this::winByFours);
        for (int depth = 1; depth <= deepest && win == null && !meter.isSpent(); depth++) {
            win = search.find(Style.DIRECT, depth, ANY_LENGTH);
            if (win == null && depth > DEEPEST_SCATTERED && depth <= 2 * DEEPEST_SCATTERED) {
                win = search.find(Style.PURPOSEFUL, depth - DEEPEST_SCATTERED, ANY_LENGTH);
            }
        }
        return win;
    }

    /** The other side's win after this move, which must not end the game. */
    @Nullable
    Win refutation(int cell, int deepest) {
        meter.countPosition();
        position.play(cell);
        Win win = win(deepest);
        position.undo();
        return win;
    }

    /** The quickest win that can be found, given one that is known. */
    Win quickest(Win known) {
        for (int plies = 3; plies < known.plies() && !meter.isSpent(); plies += 2) {
            Win quicker = search.find(Style.EXHAUSTIVE, plies / 2 - 1, plies);
            if (quicker != null) {
                return quicker;
            }
        }
        return known;
    }

    @Nullable
    Win winByFours() {
        for (Style style : Style.values()) {
            double share = style == Style.EXHAUSTIVE ? 1 : 0.4;
            Win win = meter.withShare(share, () -> winByFours(style));
            if (win != null) {
                return win;
            }
        }
        return null;
    }

    /** Short runs first: unrelated fours can be played in so many orders that a long search may never return. */
    private @Nullable Win winByFours(Style style) {
        Win win = null;
        for (int index = 0; index < RUN_LENGTHS.length && win == null; index++) {
            win = search.find(style, FOURS_ONLY, RUN_LENGTHS[index]);
        }
        return win;
    }
}
