package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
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
        List<Integer> equals = Engine.isSmall(board.size()) ? List.of() : withoutSearch(board, engine.position());
        if (equals.isEmpty()) {
            equals = bySearch(board, engine, random);
        }
        return new Choice(
                equals.get(random.nextInt(equals.size())) + 1, engine.meter().positions());
    }

    private static List<Integer> withoutSearch(Board board, Position position) {
        Threats threats = new Threats(position);
        for (Prospects side : List.of(position.mover(), position.waiter())) {
            if (threats.winningCell(side) != Position.NO_CELL) {
                return List.of(threats.winningCell(side));
            }
        }
        return position.ply() < 2 ? opening(board.size(), position) : List.of();
    }

    /** Each side's first mark goes where the most lines meet, next to the other's if there is one, and near the middle. */
    private static List<Integer> opening(Size size, Position position) {
        List<Integer> free = IntStream.range(0, position.cells())
                .filter(position::isFree)
                .boxed()
                .toList();
        return highest(highest(free, position::appeal), cell -> -Math.max(2, halfStepsFromMiddle(size, cell + 1)));
    }

    private static int halfStepsFromMiddle(Size size, int square) {
        return Math.max(
                Math.abs(2 * size.rowOf(square) - size.rows() - 1),
                Math.abs(2 * size.columnOf(square) - size.columns() - 1));
    }

    private static List<Integer> bySearch(Board board, Engine engine, RandomGenerator random) {
        Solution solution = engine.solve();
        if (solution == null) {
            return engine.deliberate(cell -> random.nextInt(Options.TIE_BREAKS), true)
                    .cells();
        }
        // Where the other side is unlikely to be perfect, the most pressing of the equal moves may yet win a draw.
        return Engine.isSmall(board.size()) ? solution.best() : highest(solution.best(), engine.position()::appeal);
    }

    private static List<Integer> highest(List<Integer> cells, IntUnaryOperator rank) {
        int top = cells.stream().mapToInt(rank::applyAsInt).max().orElseThrow();
        return cells.stream().filter(cell -> rank.applyAsInt(cell) == top).toList();
    }
}
