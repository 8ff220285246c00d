package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one game's text says, before any of it is checked against the rules. Black is X, and white is O. */
final class Draft {
    private static final int MOST_MOVES = Size.LONGEST_SIDE * Size.LONGEST_SIDE;

    final List<Point> moves = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    Mark first = Mark.X;
    Ending ending = Ending.UNKNOWN;

    /** The board's last column and row. */
    @Nullable
    Point corner;

    @Nullable
    RuleName rule;

    @Nullable
    Integer inARow;

    @Nullable
    String black;

    @Nullable
    String white;

    /** Why the move after the last of {@link #moves} cannot be read. An illegal move before it is reported first. */
    @Nullable
    String fault;

    /** Adds a move by the side whose turn it is. */
    void add(Point point) {
        if (moves.size() > MOST_MOVES) {
            fail("no board has room for it");
        } else if (fault == null) {
            moves.add(point);
        }
    }

    /** Adds a move in a format that says whose it is. */
    void add(Mark side, Point point) {
        if (moves.isEmpty()) {
            first = side;
        } else if ((side == first) != (moves.size() % 2 == 0)) {
            fail(point + " is " + (side == Mark.X ? "black" : "white")
                    + "'s second move in a row, and nobody may pass here");
        }
        add(point);
    }

    void unreadable(String move) {
        fail(Words.quote(move) + " is not a move");
    }

    void fail(String why) {
        if (fault == null) {
            fault = why;
        }
    }

    void rules(String description) {
        rule = RuleName.in(description);
        inARow = RuleName.lineIn(description);
    }

    void players(String blackName, String whiteName) {
        black = blackName;
        white = whiteName;
    }
}
