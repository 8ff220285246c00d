package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A legal game, finished or not. X opens, as black does in every format, so a game that O opened has its sides swapped.
 *
 * @param ending what the board shows, and otherwise what was said: a resignation leaves no trace on a board
 * @param x the name of who played X, if it is known
 */
public record GameRecord(
        Board board,
        Ending ending,
        @Nullable String x,
        @Nullable String o) {
    private static final int LONGEST_NAME = 60;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}]+");

    public GameRecord {
        x = tidy(x);
        o = tidy(o);
        if (board.first() == Mark.O) {
            board = Board.after(board.rules(), Mark.X, board.moves());
            ending = ending.swapped();
            String opener = o;
            o = x;
            x = opener;
        }
        ending = board.isOver() ? Ending.shownBy(board) : ending;
    }

    /** Whether it has a result that the moves do not show. */
    public boolean endedEarly() {
        return !board.isOver() && ending != Ending.UNKNOWN;
    }

    List<Point> points() {
        return board.moves().stream()
                .map(square ->
                        new Point(board.size().columnOf(square), board.size().rowOf(square)))
                .toList();
    }

    /** One short line that can be printed. Records write a question mark for a player who is unknown. */
    private static @Nullable String tidy(@Nullable String written) {
        String start = written == null ? "" : written.substring(0, Math.min(written.length(), LONGEST_NAME));
        String name = UNPRINTABLE.matcher(start).replaceAll(" ").strip();
        return name.isEmpty() || name.equals("?") ? null : name;
    }
}
