package dev.noughts.kernel.search;

import java.util.List;

/** Every move of a solved position, best first. */
record Solution(List<Move> moves) {
    /** A score above zero wins and one below loses; the further from zero, the sooner. */
    record Move(int cell, int score) {
        Value value() {
            return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
        }
    }

    Value value() {
        return moves.get(0).value();
    }

    /** The cells that keep the position's value, however long they take. */
    List<Integer> sound() {
        return moves.stream()
                .filter(move -> move.value() == value())
                .map(Move::cell)
                .toList();
    }

    /** The cells that win soonest, or else draw, or else lose latest. */
    List<Integer> best() {
        int top = moves.get(0).score();
        return moves.stream()
                .filter(move -> move.score() == top)
                .map(Move::cell)
                .toList();
    }
}
