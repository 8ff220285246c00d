package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.util.List;
import java.util.Random;

/** Positions for tests. */
public final class Boards {
    private Boards() {}

    /** X opens. */
    public static Board after(String size, Integer... moves) {
        return Board.after(Rules.parse(size), Mark.X, List.of(moves));
    }

    /** The position drawn, one row to a line, in which X opened. */
    public static Board drawn(int inARow, String picture) {
        return drawn(inARow, Rule.FREE, picture);
    }

    public static Board drawn(int inARow, Rule rule, String picture) {
        List<String> rows = picture.lines().map(row -> row.replace(" ", "")).toList();
        String squares = String.join("", rows);
        Board board = Board.empty(new Rules(new Size(rows.size(), rows.get(0).length(), inARow), rule), Mark.X);
        int[] searched = new int[2];
        for (long left = squares.chars().filter(mark -> mark != '.').count(); left > 0; left--) {
            int side = board.moves().size() % 2;
            searched[side] = squares.indexOf(board.turn().name(), searched[side]) + 1;
            board = board.claim(searched[side]);
        }
        return board;
    }

    /** An unfinished game of this many random moves. */
    static Board random(Rules rules, int moves, Random random) {
        return random(rules, moves, random, false);
    }

    /** The same, but neither side has a square that wins at once, so there is something to search for. */
    public static Board quiet(Rules rules, int moves, Random random) {
        return random(rules, moves, random, true);
    }

    static List<Integer> winningSquares(Board board, Mark mark) {
        return board.freeSquares().stream()
                .filter(square -> board.wouldWin(mark, square))
                .toList();
    }

    private static Board random(Rules rules, int moves, Random random, boolean quiet) {
        Board empty = Board.empty(rules, random.nextBoolean() ? Mark.X : Mark.O);
        Board board = empty;
        for (int refused = 0; board.moves().size() < moves; ) {
            List<Integer> free = board.freeSquares();
            Board next = board.claim(free.get(random.nextInt(free.size())));
            if (!next.isOver() && (!quiet || winningSquares(next, board.turn()).isEmpty())) {
                board = next;
            } else if (++refused % 100 == 0) {
                board = empty;
            }
        }
        return board;
    }
}
