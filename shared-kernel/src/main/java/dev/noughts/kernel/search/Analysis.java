package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.List;

/** Judges positions and games. Boards of up to 16 squares are solved whatever the budget. */
public final class Analysis {
    /** Lets a short game finish well within its budget; more than this for each move seldom proves more. */
    private static final long MOST_POSITIONS_FOR_A_MOVE = 150_000;

    private Analysis() {}

    /** The game must not be over. */
    public static Verdict ofPosition(Board board, Budget budget) {
        Finding finding = Engine.beforeAMove(board, budget).assess();
        return new Verdict(board.turn(), finding.exact(), finding.value(), finding.squares());
    }

    /** Reviews every move that led to this position, which need not be final, on one budget for them all. */
    public static GameReview ofGame(Board end, Budget budget) {
        Engine engine = new Engine(end, budget);
        MoveReview[] reviews = new MoveReview[end.moves().size()];
        boolean exact = Engine.isSmall(end.size()) || reviews.length > 0;
        Value next = end.winner() != null
                ? Value.LOSS
                : end.isOver() ? Value.DRAW : assess(engine).value();
        // Backwards, so that what is proved late in the game helps to prove what came before.
        for (int number = reviews.length; number >= 1; number--) {
            engine.position().undo();
            Finding before = assess(engine);
            Mark mark = number % 2 == 1 ? end.first() : end.first().other();
            MoveReview review = review(number, mark, end.moves().get(number - 1), before, next.reversed());
            reviews[number - 1] = review;
            exact &= before.exact();
            next = review.bestValue();
        }
        return new GameReview(exact, List.of(reviews));
    }

    private static Finding assess(Engine engine) {
        Meter meter = engine.meter();
        double evenShare = 1.0 / (engine.position().ply() + 1);
        return meter.withShare(evenShare, () -> meter.withAtMost(MOST_POSITIONS_FOR_A_MOVE, engine::assess));
    }

    private static MoveReview review(int number, Mark mark, int square, Finding before, Value played) {
        Value bestValue = before.value();
        List<Integer> best = before.squares();
        if (played == Value.WIN && bestValue != Value.WIN) {
            return new MoveReview(number, mark, square, played, played, List.of(square), false);
        }
        boolean keepsValue = bestValue == Value.LOSS || (bestValue != Value.UNKNOWN && best.contains(square));
        Value value = keepsValue ? bestValue : played;
        boolean blunder = (value == Value.LOSS && bestValue != Value.LOSS && !best.contains(square))
                || (value == Value.DRAW && bestValue == Value.WIN);
        return new MoveReview(number, mark, square, value, bestValue, best, blunder);
    }
}
