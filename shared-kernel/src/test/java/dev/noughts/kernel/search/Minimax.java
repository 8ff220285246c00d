package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tries every move to the end of the game, sharing no code with the engine. For boards of up to 64 squares. */
final class Minimax {
    private record Marks(long own, long other) {
        @Override
        public int hashCode() {
            return (int) ((own * 0x9E3779B97F4A7C15L + other * 0xC2B2AE3D27D4EB4FL) >>> 32);
        }
    }

    /** It wins for a side that holds all its squares and none of its spoilers. */
    private record Line(long squares, long spoilers) {}

    private final Size size;
    private final List<Line> lines = new ArrayList<>();
    private final Map<Marks, Integer> scores = new HashMap<>();

    Minimax(Rules rules) {
        size = rules.size();
        for (int square = 1; square <= size.squares(); square++) {
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                long line = 0;
                long ends = 0;
                for (int i = -1; i <= size.inARow(); i++) {
                    int row = size.rowOf(square) + i * step[0];
                    int column = size.columnOf(square) + i * step[1];
                    long bit = size.contains(row, column) ? bit(size.square(row, column)) : 0;
                    if (i < 0 || i == size.inARow()) {
                        ends |= bit;
                    } else {
                        line |= bit;
                    }
                }
                if (Long.bitCount(line) == size.inARow()) {
                    lines.add(new Line(line, rules.rule() == Rule.EXACT ? ends : 0));
                }
            }
        }
    }

    /** Above zero if the move wins and below if it loses; the further from zero, the sooner. */
    int score(Board board, int square) {
        return scoreMove(
                marks(board, board.turn()) | bit(square),
                marks(board, board.turn().other()));
    }

    int score(Board board) {
        return score(marks(board, board.turn()), marks(board, board.turn().other()));
    }

    Value value(Board board, int square) {
        return valueOf(score(board, square));
    }

    Value value(Board board) {
        return valueOf(score(board));
    }

    private int score(long own, long other) {
        Marks marks = new Marks(own, other);
        Integer known = scores.get(marks);
        if (known != null) {
            return known;
        }
        int best = Integer.MIN_VALUE;
        for (int square = 1; square <= size.squares(); square++) {
            if (((own | other) & bit(square)) == 0) {
                best = Math.max(best, scoreMove(own | bit(square), other));
            }
        }
        scores.put(marks, best);
        return best;
    }

    private int scoreMove(long own, long other) {
        int free = size.squares() - Long.bitCount(own | other);
        for (Line line : lines) {
            if ((own & (line.squares() | line.spoilers())) == line.squares()) {
                return free + 1;
            }
        }
        return free == 0 ? 0 : -score(/* own= */ other, /* other= */ own);
    }

    private static Value valueOf(int score) {
        return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
    }

    private static long marks(Board board, Mark mark) {
        return board.moves().stream()
                .filter(square -> board.at(square) == mark)
                .mapToLong(Minimax::bit)
                .sum();
    }

    private static long bit(int square) {
        return 1L << (square - 1);
    }
}
