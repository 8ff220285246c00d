package dev.noughts.kernel.search;

import java.util.List;

/**
 * A position's value and its best cells, best first.
 *
 * @param exact whether every move was solved
 * @param hopeless whether every move that was properly tried loses, be the loss proved or not
 */
record Finding(boolean exact, Value value, List<Integer> cells, boolean hopeless) {
    static Finding of(Solution solution) {
        return new Finding(true, solution.value(), solution.sound(), solution.value() == Value.LOSS);
    }

    static Finding of(Value value, int cell) {
        return of(value, List.of(cell));
    }

    static Finding of(Value value, List<Integer> cells) {
        return new Finding(false, value, cells, value == Value.LOSS);
    }

    static Finding hopeless(int cell) {
        return new Finding(false, Value.UNKNOWN, List.of(cell), true);
    }

    List<Integer> squares() {
        return cells.stream().map(cell -> cell + 1).toList();
    }
}
