package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The strongest move that a budget buys, chosen at random among equals. */
public final class Expert {
    /** A square, and how many positions of the budget it took. */
    public record Choice(int square, long positions) {}

    private Expert() {}

    /** The game must not be over. */
    public static Choice choose(Board board, RandomGenerator random, Budget budget) {
        Engine engine = Engine.beforeAMove(board, budget);
        List<Integer> equals = Engine.isSmall(board.size()) ? List.of() : withoutSearch(engine.position());
        if (equals.isEmpty()) {
            equals = bySearch(board, engine, random);
        }
        return new Choice(
                equals.get(random.nextInt(equals.size())) + 1, engine.meter().positions());
    }

    private static List<Integer> withoutSearch(Position position) {
        Threats threats = new Threats(position);
        for (Prospects side : List.of(position.mover(), position.waiter())) {
            if (threats.winningCell(side) != Position.NO_CELL) {
                return List.of(threats.winningCell(side));
            }
        }
        // Within the solver's reach a plausible first reply can lose, as on 5x5 with four in a row.
        boolean opens = position.ply() == 0 || (position.ply() == 1 && position.freeCells() > Solver.MOST_FREE_CELLS);
        return opens ? opening(position) : List.of();
    }

    /** Each side's first mark goes where the most lines meet, next to the other's if there is one, and near the middle. */
    private static List<Integer> opening(Position position) {
        List<Integer> free = IntStream.range(0, position.cells())
                .filter(position::isFree)
                .boxed()
                .toList();
        return highest(
                highest(free, position::appeal),
                cell -> -Math.max(1, position.lines().stepsFromMiddle(cell)));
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

    private static List<Integer> highest(List<Integer> cells, IntUnaryOperator rank) {
        int top = cells.stream().mapToInt(rank::applyAsInt).max().orElseThrow();
        return cells.stream().filter(cell -> rank.applyAsInt(cell) == top).toList();
    }
}
