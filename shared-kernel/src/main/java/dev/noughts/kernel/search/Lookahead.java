package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import dev.noughts.kernel.search.ThreatSearch.Win;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Alpha-beta search over the most appealing moves. It leaves moves out, so its scores are estimates, never proofs. */
final class Lookahead {
    /** The move that came out best, and how it scored for the side to move. */
    record Estimate(int cell, int score) {
        boolean looksWon() {
            return score > WIN - 1000;
        }
    }

    /** Less the ply on which the line is completed, so that sooner is better. */
    private static final int WIN = 30_000;

    private static final int INFINITE = WIN + 1;
    private static final int LONGEST_RUN_OF_FOURS = 13;
    private static final int DEEPEST_EXTENSION = -3;
    private static final int FIRST = 1 << 21;

    private final Position position;
    private final Threats threats;
    private final ThreatSearch threatSearch;
    private final Meter meter;
    private final Table table = new Table();
    private final Candidates[] candidates;

    Lookahead(Position position, Threats threats, ThreatSearch threatSearch, Meter meter) {
        this.position = position;
        this.threats = threats;
        this.threatSearch = threatSearch;
        this.meter = meter;
        candidates = Candidates.forEachPly(position);
    }

    /**
     * The best of these moves, none of which may win at once. If the budget runs out, the best of those finished.
     *
     * @param whim a few points added to each move's score
     */
    Estimate best(List<Integer> cells, int depth, IntUnaryOperator whim) {
        Estimate best = new Estimate(cells.get(0), -INFINITE);
        for (int index = 0; index < cells.size(); index++) {
            int bonus = whim.applyAsInt(cells.get(index));
            int score = bonus + scoreMove(cells.get(index), index, depth - 1, best.score() - bonus, INFINITE);
            if (meter.isSpent()) {
                break;
            }
            if (score > best.score()) {
                best = new Estimate(cells.get(index), score);
            }
        }
        return best;
    }

    /** Later moves are first asked only whether they beat the best so far, and less deeply. */
    private int scoreMove(int cell, int index, int depth, int alpha, int beta) {
        meter.countPosition();
        position.play(cell);
        int score = INFINITE;
        if (index >= 3 && depth >= 2) {
            score = -score(depth - (index >= 8 && depth >= 4 ? 2 : 1), -alpha - 1, -alpha);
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
        if (threats.winningCell(position.mover()) != NO_CELL) {
            return winIn(1);
        }
        if (threats.hasTwoWinningCells(position.waiter())) {
            return -winIn(2);
        }
        int block = threats.winningCell(position.waiter());
        if (block != NO_CELL) {
            return scoreMove(block, 0, depth, alpha, beta);
        }
        if (position.freeCells() == 0 || meter.isSpent()) {
            return 0;
        }
        Win win = threatSearch.find(Style.DIRECT, ThreatSearch.FOURS_ONLY, LONGEST_RUN_OF_FOURS);
        if (win != null) {
            return winIn(win.plies());
        }
        boolean threatened = threats.fork(position.waiter()) != NO_CELL;
        if (depth <= (threatened ? DEEPEST_EXTENSION : 0)) {
            return evaluate();
        }
        return scoreMoves(threatened, depth, alpha, beta);
    }

    private int scoreMoves(boolean threatened, int depth, int alpha, int beta) {
        int known = table.get(position.key());
        if (known != Table.MISSING && Bound.settles(known, depth, alpha, beta)) {
            return Bound.score(known);
        }
        int hint = known == Table.MISSING ? NO_CELL : Bound.cell(known);
        Candidates moves = threatened ? replies(depth) : quietMoves(depth, hint);
        int best = threatened ? -winIn(4) : -INFINITE;
        int bestCell = Math.max(hint, 0);
        for (int index = 0; index < moves.size() && best < beta; index++) {
            int cell = moves.cell(index);
            // Blocking a three is no choice of plan, so it costs no depth.
            boolean free = threatened && depth > 0 && !position.mover().makesFour(cell);
            int score = scoreMove(cell, index, free ? depth : depth - 1, Math.max(alpha, best), beta);
            if (score > best) {
                best = score;
                bestCell = cell;
            }
        }
        if (!meter.isSpent()) {
            table.put(position.key(), Bound.of(best, bestCell, depth, alpha, beta));
        }
        return best;
    }

    private Candidates replies(int depth) {
        Candidates moves = candidates[position.ply()].cleared();
        threats.addBlocks(moves);
        if (depth > 0 || moves.size() == 0) {
            threats.addFours(NO_CELL, moves);
        }
        return moves;
    }

    private Candidates quietMoves(int depth, int hint) {
        Candidates moves = candidates[position.ply()].cleared();
        int most = Math.min(7 + 2 * depth, 14);
        for (int cell = 0; cell < position.cells(); cell++) {
            if (position.isFree(cell)) {
                moves.offer(cell, cell == hint ? FIRST : position.appeal(cell), most);
            }
        }
        return moves;
    }

    /** The side to move gets to use its lines first, so they count for more. */
    private int evaluate() {
        int score = position.mover().worth() * 5 / 3 - position.waiter().worth();
        return Math.max(-WIN / 2, Math.min(score, WIN / 2));
    }

    private int winIn(int plies) {
        return WIN - position.ply() - plies;
    }
}
