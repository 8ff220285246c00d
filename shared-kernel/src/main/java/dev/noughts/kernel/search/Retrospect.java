package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reviews a game. Each position is searched on its own, and what is proved of one is carried to its neighbours. */
final class Retrospect {
    /** Lets a short game finish well within its budget; more than this for a position seldom proves more. */
    private static final long MOST_POSITIONS_EACH = 50_000;

    /** Before a move is blamed, this many times the effort: the game may have been lost already, or still be won. */
    private static final int CLOSER_LOOK = 8;

    private final Board end;
    private final Engine engine;
    private final int length;

    /** By the number of moves played. */
    private final Finding[] findings;

    Retrospect(Board end, Budget budget) {
        this.end = end;
        engine = new Engine(end, budget);
        length = end.moves().size();
        findings = new Finding[length + 1];
    }

    GameReview review() {
        Value result = end.winner() != null ? Value.LOSS : Value.DRAW;
        findings[length] = end.isOver() ? new Finding(true, result, List.of(), false) : assess(1, length);
        searchBackwards();
        carryForwards();
        return new GameReview(
                Arrays.stream(findings).allMatch(Finding::exact),
                IntStream.range(0, length).mapToObj(this::review).toList());
    }

    private void searchBackwards() {
        for (int ply = length - 1; ply >= 0; ply--) {
            engine.position().undo();
            Value played = findings[ply + 1].value().reversed();
            findings[ply] = assess(played == Value.LOSS ? CLOSER_LOOK : 1, ply);
            if (played == Value.WIN && findings[ply].value() != Value.WIN) {
                findings[ply] = Finding.of(Value.WIN, cell(ply));
            } else if (missesWin(ply)) {
                engine.position().play(cell(ply));
                findings[ply + 1] = assess(CLOSER_LOOK, ply);
                engine.position().undo();
            }
        }
    }

    private void carryForwards() {
        for (int ply = 1; ply <= length; ply++) {
            engine.position().play(cell(ply - 1));
            Value implied = valueOfMove(ply - 1).reversed();
            if (findings[ply].value() == Value.UNKNOWN && implied == Value.LOSS) {
                findings[ply] = Finding.of(Value.LOSS, findings[ply].cells());
            } else if (findings[ply].value() == Value.UNKNOWN && implied == Value.WIN) {
                // A win is reported only with a move that keeps it.
                findings[ply] = assess(CLOSER_LOOK, length - ply);
            }
        }
    }

    private Finding assess(int effort, int positionsToCome) {
        Meter meter = engine.meter();
        double share = effort / (effort + positionsToCome + 1.0);
        return meter.withShare(share, () -> meter.withAtMost(effort * MOST_POSITIONS_EACH, engine::assess));
    }

    private MoveReview review(int ply) {
        Finding before = findings[ply];
        Value value = valueOfMove(ply);
        boolean blunder = value == Value.LOSS
                ? !before.hopeless() && !before.cells().contains(cell(ply))
                : (value == Value.DRAW && before.value() == Value.WIN) || missesWin(ply);
        Mark mark = ply % 2 == 0 ? end.first() : end.first().other();
        return new MoveReview(ply + 1, mark, cell(ply) + 1, value, before.value(), before.squares(), blunder);
    }

    /** Whether the move trades a proved win for a position in which the other side has a defence that stands. */
    private boolean missesWin(int ply) {
        if (findings[ply].value() != Value.WIN || valueOfMove(ply) != Value.UNKNOWN) {
            return false;
        }
        Finding after = findings[ply + 1];
        boolean defenceFailed =
                ply + 1 < length && after.cells().contains(cell(ply + 1)) && findings[ply + 2].value() == Value.WIN;
        return !after.hopeless() && !defenceFailed;
    }

    private Value valueOfMove(int ply) {
        Finding before = findings[ply];
        boolean keepsValue = before.value() == Value.LOSS
                || (before.value() != Value.UNKNOWN && before.cells().contains(cell(ply)));
        return keepsValue ? before.value() : findings[ply + 1].value().reversed();
    }

    private int cell(int ply) {
        return end.moves().get(ply) - 1;
    }
}
