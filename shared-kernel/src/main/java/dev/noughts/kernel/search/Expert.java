package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Obvious.highest;

import dev.noughts.kernel.board.Board;
import java.util.List;
import java.util.random.RandomGenerator;

/** The strongest move that a budget buys, chosen at random among equals. */
public final class Expert {
    /** A square, and how many positions of the budget it took. */
    public record Choice(int square, long positions) {}

    private Expert() {}

    /** The game must not be over. */
    public static Choice choose(Board board, RandomGenerator random, Budget budget) {
        Engine engine = Engine.beforeAMove(board, budget);
        List<Integer> equals =
                Engine.isSmall(board.size()) ? List.of() : Obvious.cells(engine.position(), opens(engine.position()));
        if (equals.isEmpty()) {
            equals = bySearch(board, engine, random);
        }
        return new Choice(
                equals.get(random.nextInt(equals.size())) + 1, engine.meter().positions());
    }

    /** Within the solver's reach a plausible first reply can lose, as on 5x5 with four in a row. */
    private static boolean opens(Position position) {
        return position.ply() == 0 || (position.ply() == 1 && position.freeCells() > Solver.MOST_FREE_CELLS);
    }

    private static List<Integer> bySearch(Board board, Engine engine, RandomGenerator random) {
        Solution solution = engine.solve();
        if (solution == null) {
            List<Integer> drawing = Blockade.drawingCells(engine.position());
            if (!drawing.isEmpty()) {
                return highest(drawing, engine.position()::appeal);
            }
            int[] whims = random.ints(board.size().squares(), 0, Options.WHIMS).toArray();
            return engine.deliberate(cell -> whims[cell], true).cells();
        }
        // Where the other side is unlikely to be perfect, the most pressing of the equal moves may yet win a draw.
        return Engine.isSmall(board.size()) ? solution.best() : highest(solution.best(), engine.position()::appeal);
    }
}
