package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import dev.noughts.kernel.search.Lookahead.Estimate;
import dev.noughts.kernel.search.ThreatSearch.Win;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds a move where the position is too large to solve. It first looks for a forced win. Failing that it looks ahead
 * ever deeper, and strikes out each favourite against which the other side has a forced win.
 */
final class Deliberation {
    private static final int DEEPEST = 60;

    private final Position position;
    private final Meter meter;
    private final Threats threats;
    private final Prover prover;
    private final Lookahead lookahead;

    /** What it learns stays valid as moves are made or taken back, so one serves a whole game. */
    Deliberation(Position position, Meter meter) {
        this.position = position;
        this.meter = meter;
        threats = new Threats(position);
        ThreatSearch threatSearch = new ThreatSearch(position, threats, meter);
        prover = new Prover(position, threatSearch, meter);
        lookahead = new Lookahead(position, threats, threatSearch, meter, Lookahead.LONGEST_RUN_OF_FOURS);
    }

    /**
     * @param whim a small liking for each cell, which decides between moves that look about as good
     * @param moveOnly whether to stop as soon as the move is plain, even if its value is not
     */
    Finding find(IntUnaryOperator whim, boolean moveOnly) {
        int winning = position.mover().first(Force.WIN);
        if (winning != NO_CELL) {
            return Finding.of(Value.WIN, winning);
        }
        Options options = new Options(position, threats, whim);
        if (!moveOnly || options.left() > 1) {
            Win win = forcedWin(moveOnly);
            if (win != null) {
                return Finding.of(
                        Value.WIN,
                        meter.withShare(0.2, () -> prover.quickest(win)).cell());
            }
            Finding won = meter.withShare(trusts(moveOnly) ? 0.92 : 0.85, () -> deepen(options, whim, moveOnly));
            if (won != null) {
                return won;
            }
            settle(options, moveOnly);
        }
        return options.finding();
    }

    /** Whether to spend little on proof. At the length that it was fitted for, the look-ahead sees most wins sooner. */
    private boolean trusts(boolean moveOnly) {
        return moveOnly && position.lines().length() == Weights.FITTED_LENGTH;
    }

    /** When the value is wanted, and not just a move, proof is worth more of the budget. */
    private @Nullable Win forcedWin(boolean moveOnly) {
        Win byFours = moveOnly ? null : meter.withShare(0.5, prover::winByFours);
        return byFours != null
                ? byFours
                : meter.withShare(trusts(moveOnly) ? 0.02 : 0.3, () -> prover.win(Prover.DEEPEST));
    }

    /** Returns a finding only if it came upon a win. */
    private @Nullable Finding deepen(Options options, IntUnaryOperator whim, boolean moveOnly) {
        int depth = 1;
        while (depth <= Math.min(DEEPEST, position.freeCells()) && options.left() > 1 && !meter.isSpent()) {
            Estimate estimate = lookahead.best(options, depth, whim);
            if (estimate.looksWon() && meter.withShare(0.5, () -> wins(estimate.cell()))) {
                return Finding.of(Value.WIN, estimate.cell());
            }
            int threatDepth = Math.min(depth + 1, Prover.DEEPEST);
            if (meter.withShare(trusts(moveOnly) ? 0.02 : 0.2, () -> survives(options, threatDepth))) {
                depth++;
            }
        }
        return null;
    }

    /** Goes down the options until one withstands all that the budget can find against it. */
    private void settle(Options options, boolean moveOnly) {
        while (options.left() > (moveOnly ? 1 : 0) && !meter.isSpent()) {
            if (meter.withShare(0.6, () -> survives(options, Prover.DEEPEST))) {
                return;
            }
        }
    }

    /** Whether every reply to this move, which need not be a threat, is proved to lose. */
    private boolean wins(int cell) {
        position.play(cell);
        Options replies = new Options(position, threats, reply -> 0);
        boolean wins = position.freeCells() > 0 && !position.mover().has(Force.WIN);
        while (wins && replies.left() > 0) {
            wins = !survives(replies, Prover.DEEPEST);
        }
        position.undo();
        return wins;
    }

    private boolean survives(Options options, int threatDepth) {
        long before = meter.positions();
        Win refutation = prover.refutation(options.favourite(), threatDepth);
        long effort = meter.positions() - before;
        if (refutation != null) {
            options.strikeFavourite(refutation.plies(), effort);
        } else {
            options.favouriteWithstood(meter.isSpent() ? effort : Long.MAX_VALUE);
        }
        return refutation == null;
    }
}
