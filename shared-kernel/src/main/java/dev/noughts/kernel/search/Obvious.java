package dev.noughts.kernel.search;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The moves that take no search. */
final class Obvious {
    private Obvious() {}

    /** A win, or else a block, or else the equally good first marks if it {@code opens}. Otherwise none. */
    static List<Integer> cells(Position position, boolean opens) {
        for (Prospects side : List.of(position.mover(), position.waiter())) {
            if (side.has(Force.WIN)) {
                return List.of(side.first(Force.WIN));
            }
        }
        return opens ? opening(position) : List.of();
    }

    static List<Integer> highest(List<Integer> cells, IntUnaryOperator rank) {
        int top = cells.stream().mapToInt(rank::applyAsInt).max().orElseThrow();
        return cells.stream().filter(cell -> rank.applyAsInt(cell) == top).toList();
    }

    /** Each side's first mark goes where the most lines meet, next to the other's if there is one, and near the middle. */
    private static List<Integer> opening(Position position) {
        Lines lines = position.lines();
        List<Integer> free = IntStream.range(0, position.cells())
                .filter(position::isFree)
                .boxed()
                .toList();
        List<Integer> central = highest(free, lines::crossings);
        List<Integer> near =
                position.ply() == 0 ? central : highest(central, cell -> -lines.stepsBetween(cell, position.played(1)));
        return highest(near, cell -> -Math.max(1, lines.stepsFromMiddle(cell)));
    }
}
