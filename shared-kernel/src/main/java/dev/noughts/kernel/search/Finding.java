package dev.noughts.kernel.search;

import java.util.List;

/** A position's value and its best cells, best first; {@code exact} if every move was solved. */
record Finding(boolean exact, Value value, List<Integer> cells) {
    static Finding of(Solution solution) {
        return new Finding(true, solution.value(), solution.sound());
    }

    static Finding of(Value value, int cell) {
        return new Finding(false, value, List.of(cell));
    }

    List<Integer> squares() {
        return cells.stream().map(cell -> cell + 1).toList();
    }
}
