package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

import org.jspecify.annotations.Nullable;

/**
 * Proves wins in which every move of the attacker is a four or a three. The attacker tries only some moves, but the
 * defender tries every reply that does not lose by force, so a win found is certain and a failure proves nothing.
 */
final class ThreatSearch {
    /** A win for the side to move: where it starts, and the most plies it can take. */
    record Win(int cell, int plies) {}

    /** As a depth: no threes at all. Any other depth counts the free choices after which only fours are tried. */
    static final int FOURS_ONLY = -1;

    static final int ANY_LENGTH = 511;

    private static final int NO_WIN = 0;

    private static final int WON = 1 << 18;

    private final Position position;
    private final Threats threats;
    private final Meter meter;
    private final Table table = new Table(1);
    private final Candidates[] candidates;
    private Style style = Style.DIRECT;
    private int firstCell;

    ThreatSearch(Position position, Threats threats, Meter meter) {
        this.position = position;
        this.threats = threats;
        this.meter = meter;
        candidates = Candidates.forEachPly(position);
    }

    @Nullable
    Win find(Style style, int depth, int mostPlies) {
        this.style = style;
        int plies = attack(depth, mostPlies, NO_CELL);
        return plies == NO_WIN ? null : new Win(firstCell, plies);
    }

    /** The plies in which the side to move wins, or {@code NO_WIN}; {@code focus} is the threat to stay near. */
    private int attack(int depth, int mostPlies, int focus) {
        Prospects mover = position.mover();
        if (mover.has(Force.WIN)) {
            return startingAt(mover.first(Force.WIN), 1);
        }
        if (mostPlies < 3 || position.waiter().hasTwoWinningCells()) {
            return NO_WIN;
        }
        int block = position.waiter().first(Force.WIN);
        if (block == NO_CELL && mover.has(Force.FORK)) {
            return startingAt(mover.first(Force.FORK), 3);
        }
        if (meter.isSpent() || (depth <= 0 && !mover.has(weakestFour(depth)))) {
            return NO_WIN;
        }

        // An entry is two fields of nine bits: a win's cell and plies, or the depth and plies that failed.
        long key = position.key() ^ (focus == NO_CELL ? style.salt() : ~style.salt());
        int known = (int) table.get(key);
        if (known >= WON && (known & ANY_LENGTH) <= mostPlies) {
            return startingAt((known - WON) >> 9, known & ANY_LENGTH);
        }
        if (known < WON && known >> 9 > depth && (known & ANY_LENGTH) >= mostPlies) {
            return NO_WIN;
        }
        int plies =
                block == NO_CELL ? chooseThreat(depth, mostPlies, focus) : attackAt(block, depth, mostPlies, NO_CELL);
        if (plies != NO_WIN) {
            table.put(key, WON | firstCell << 9 | plies);
        } else if (!meter.isSpent() && known < WON) {
            table.put(key, (depth + 1) << 9 | mostPlies);
        }
        return plies;
    }

    private int chooseThreat(int depth, int mostPlies, int focus) {
        if (mostPlies < 5) {
            return NO_WIN;
        }
        int plies = depth > 0 ? attack(FOURS_ONLY, mostPlies, NO_CELL) : NO_WIN;
        Candidates moves = candidates[position.ply()].cleared();
        threats.addFours(weakestFour(depth), focus, moves);
        if (depth > 0) {
            threats.addThrees(focus, moves);
        }
        for (int index = 0; index < moves.size() && plies == NO_WIN && !meter.isSpent(); index++) {
            int cell = moves.cell(index);
            plies = attackAt(cell, Math.max(depth - 1, FOURS_ONLY), mostPlies, style.staysInReach() ? cell : NO_CELL);
        }
        return plies;
    }

    private Force weakestFour(int depth) {
        return depth <= 0 && style.skipsIdleFours() ? Force.LIVE_FOUR : Force.IDLE_FOUR;
    }

    private int attackAt(int cell, int depth, int mostPlies, int focus) {
        meter.countPosition();
        position.play(cell);
        int plies = defend(depth, mostPlies - 1, focus);
        position.undo();
        return plies == NO_WIN ? NO_WIN : startingAt(cell, plies + 1);
    }

    /** The plies in which the side to move, which has no winning cell, loses; or {@code NO_WIN}. */
    private int defend(int depth, int mostPlies, int focus) {
        Prospects attacker = position.waiter();
        if (attacker.hasTwoWinningCells()) {
            return 2;
        }
        int block = attacker.first(Force.WIN);
        if (block != NO_CELL) {
            return defendAt(block, depth, mostPlies, focus);
        }
        if (depth == FOURS_ONLY || mostPlies < 4 || !attacker.has(Force.FORK)) {
            return NO_WIN;
        }
        Candidates replies = candidates[position.ply()].cleared();
        threats.addReplies(replies);
        int longest = 4; // Any other reply, the fork, a block, the line.
        for (int index = 0; index < replies.size(); index++) {
            int plies = defendAt(replies.cell(index), depth, mostPlies, focus);
            if (plies == NO_WIN) {
                return NO_WIN;
            }
            longest = Math.max(longest, plies);
        }
        return longest;
    }

    private int defendAt(int cell, int depth, int mostPlies, int focus) {
        meter.countPosition();
        position.play(cell);
        int plies = attack(depth, mostPlies - 1, focus);
        position.undo();
        return plies == NO_WIN ? NO_WIN : plies + 1;
    }

    private int startingAt(int cell, int plies) {
        firstCell = cell;
        return plies;
    }
}
