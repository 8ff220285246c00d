package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import dev.noughts.kernel.search.ThreatSearch.Win;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Alpha-beta search over the most appealing moves. It leaves moves out, so its scores are estimates, never proofs.
 *
 * <p>Depth is spent in fractions of a ply. The less a move appeals beside the best, the more it costs, so likely play is
 * followed far and the rest is only glanced at, unless the glance shows that it is good.
 */
final class Lookahead {
    /** The move that came out best, and how it scored for the side to move. */
    record Estimate(int cell, int score) {
        boolean looksWon() {
            return score > DECIDED;
        }

        boolean looksLost() {
            return score < -DECIDED;
        }
    }

    /** In plies. */
    static final int LONGEST_RUN_OF_FOURS = 21;

    private static final int FIRST_MOVES = 32;

    /** Less 1,000 for each ply until the line is complete, so that sooner is better whatever the whim. */
    private static final int WIN = 1_000_000;

    private static final int DECIDED = WIN / 2;
    private static final int INFINITE = 2 * WIN;

    // Depths.
    private static final int PLY = 100;
    private static final int REPLY_TO_A_THREE = 77;
    private static final int EXTENSION_WHEN_THREATENED = 100;

    /** A move is left out if its reduction would overdraw the depth by more than this. */
    private static final int OVERDRAFT = 275;

    // The appeal that a move must lack, beside the best, to be searched a ply less deeply.
    private static final int APPEAL_PER_PLY = 1_000;
    private static final int FIRST_APPEAL_PER_PLY = 2_100;

    // A position that scores so far below alpha is given up without a search.
    private static final int LAG = 1_250;
    private static final int LAG_PER_PLY = 1_250;

    private final Position position;
    private final ThreatSearch threatSearch;
    private final Meter meter;
    private final int longestRunOfFours;
    private final MoveOrder order;
    private final Table table = new Table(4);

    Lookahead(Position position, Threats threats, ThreatSearch threatSearch, Meter meter, int longestRunOfFours) {
        this.position = position;
        this.threatSearch = threatSearch;
        this.meter = meter;
        this.longestRunOfFours = longestRunOfFours;
        order = new MoveOrder(position, threats);
    }

    /** Looks ever deeper, until the budget or the doubt runs out, and makes the best option the favourite. */
    Estimate deepen(Options options, int mostPlies, IntUnaryOperator whim) {
        Estimate best = best(options, 1, whim);
        int deepest = Math.min(mostPlies, position.freeCells());
        for (int plies = 2; plies <= deepest && !best.looksWon() && !best.looksLost() && !meter.isSpent(); plies++) {
            Estimate deeper = best(options, plies, whim);
            best = deeper.score() == -INFINITE ? best : deeper;
        }
        return best;
    }

    /**
     * Makes the best option the favourite. None may win at once. If the budget runs out, the best of those finished.
     *
     * @param whim a few points added to each move's score
     */
    Estimate best(Options options, int plies, IntUnaryOperator whim) {
        List<Integer> cells = options.first(FIRST_MOVES);
        Estimate best = new Estimate(cells.get(0), -INFINITE);
        int top = cells.stream().mapToInt(position::appeal).max().orElseThrow();
        for (int index = 0; index < cells.size(); index++) {
            int cell = cells.get(index);
            int bonus = whim.applyAsInt(cell);
            int reduction = index == 0 ? 0 : (top - position.appeal(cell)) * PLY / FIRST_APPEAL_PER_PLY;
            int score = bonus + scoreMove(cell, index, (plies - 1) * PLY, reduction, best.score() - bonus, INFINITE);
            if (meter.isSpent()) {
                break;
            }
            if (score > best.score()) {
                best = new Estimate(cell, score);
            }
        }
        options.prefer(best.cell());
        return best;
    }

    /** Later moves are first asked only whether they beat the best so far, and less deeply. */
    private int scoreMove(int cell, int index, int depth, int reduction, int alpha, int beta) {
        meter.countPosition();
        position.play(cell);
        int score = INFINITE;
        if (reduction > 0 && depth > 0) {
            score = -score(depth - reduction, -alpha - 1, -alpha);
        }
        if (score > alpha && index > 0 && beta > alpha + 1) {
            score = -score(depth, -alpha - 1, -alpha);
        }
        if (score > alpha) {
            score = -score(depth, -beta, -alpha);
        }
        position.undo();
        return score;
    }

    private int score(int depth, int alpha, int beta) {
        Prospects mover = position.mover();
        Prospects waiter = position.waiter();
        if (mover.has(Force.WIN)) {
            return winIn(1);
        }
        if (waiter.hasTwoWinningCells()) {
            return -winIn(2);
        }
        if (waiter.has(Force.WIN)) {
            return scoreMove(waiter.first(Force.WIN), 0, depth, 0, alpha, beta);
        }
        if (position.freeCells() == 0 || meter.isSpent()) {
            return 0;
        }
        if (mover.has(Force.LIVE_FOUR)) {
            Win win = threatSearch.find(Style.DIRECT, ThreatSearch.FOURS_ONLY, longestRunOfFours);
            if (win != null) {
                return winIn(win.plies());
            }
        }
        int guess = Math.max(-DECIDED, Math.min(position.score(), DECIDED));
        boolean searchesOn = depth > (waiter.has(Force.FORK) ? -EXTENSION_WHEN_THREATENED : 0);
        return searchesOn ? search(guess, Math.max(depth, 0), alpha, beta) : guess;
    }

    private int search(int guess, int depth, int alpha, int beta) {
        long known = table.get(position.key());
        if (Bound.settles(known, depth, alpha, beta)) {
            return Bound.score(known);
        }
        int likely = Bound.refine(known, guess);
        boolean farBehind = likely <= alpha - LAG - LAG_PER_PLY * depth / PLY;
        if (farBehind && beta == alpha + 1 && Math.abs(beta) < DECIDED) {
            return likely;
        }
        return scoreMoves(known == Table.MISSING ? NO_CELL : Bound.cell(known), depth, alpha, beta);
    }

    private int scoreMoves(int hint, int depth, int alpha, int beta) {
        boolean threatened = position.waiter().has(Force.FORK);
        Candidates moves = threatened ? order.replies() : order.freeChoices();
        int top = moves.rank(0);
        moves.bringForward(hint);
        int left = depth - (threatened ? REPLY_TO_A_THREE : PLY);
        int best = threatened ? -winIn(4) : -INFINITE;
        int bestIndex = 0;
        for (int index = 0; index < moves.size() && best < beta; index++) {
            int reduction = index == 0 ? 0 : (top - moves.rank(index)) * PLY / APPEAL_PER_PLY;
            if (reduction > left + OVERDRAFT && best > -DECIDED) {
                break;
            }
            int score = scoreMove(moves.cell(index), index, left, reduction, Math.max(alpha, best), beta);
            bestIndex = score > Math.max(alpha, best) ? index : bestIndex;
            best = Math.max(best, score);
        }
        if (meter.isSpent()) {
            return best;
        }
        if (best >= beta && !threatened) {
            order.refuted(moves, bestIndex, depth);
        }
        table.put(position.key(), Bound.of(best, moves.cell(bestIndex), depth, alpha, beta));
        return best;
    }

    private int winIn(int plies) {
        return WIN - 1_000 * (position.ply() + plies);
    }
}
