package dev.noughts.cli.board;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a board. Brackets mark the last move, or the winning line, so that nothing rests on colour alone. */
public final class BoardPicture {
    private static final String MARGIN = "  ";

    private BoardPicture() {}

    public static void draw(Screen screen, Board board) {
        screen.blank();
        screen.lines(SquareNames.isNumbered(board.size()) ? grid(board, screen.drawsLines()) : field(board));
        screen.blank();
    }

    private static List<Text> grid(Board board, boolean boxes) {
        Size size = board.size();
        int digits = Integer.toString(size.squares()).length();
        String rule = String.join(
                boxes ? "┼" : "+", Collections.nCopies(size.columns(), (boxes ? "─" : "-").repeat(digits + 2)));
        List<Text> lines = new ArrayList<>();
        for (int row = 1; row <= size.rows(); row++) {
            Text line = Text.of(MARGIN);
            for (int column = 1; column <= size.columns(); column++) {
                int square = size.square(row, column);
                String free = Integer.toString(square);
                line = line.plus(TextStyle.FAINT, column == 1 ? "" : boxes ? "│" : "|")
                        .plus(" ".repeat(digits - (board.isFree(square) ? free.length() : 1)))
                        .plus(cell(board, square, free));
            }
            if (row > 1) {
                lines.add(Text.of(MARGIN).plus(TextStyle.FAINT, rule));
            }
            lines.add(line);
        }
        return lines;
    }

    private static List<Text> field(Board board) {
        Size size = board.size();
        Text letters = Text.of(IntStream.rangeClosed(1, size.columns())
                .mapToObj(SquareNames::letter)
                .collect(joining("  ", MARGIN + "    ", "")));
        List<Text> lines = new ArrayList<>(List.of(letters));
        for (int row = 1; row <= size.rows(); row++) {
            Text line = Text.of(MARGIN + (row < 10 ? " " : "") + row + " ");
            for (int column = 1; column <= size.columns(); column++) {
                line = line.plus(cell(board, size.square(row, column), "."));
            }
            lines.add(line.plus(" " + row));
        }
        lines.add(letters);
        return lines;
    }

    private static Text cell(Board board, int square, String free) {
        Mark mark = board.at(square);
        if (mark == null) {
            return Text.of(" ").plus(TextStyle.FAINT, free).plus(" ");
        }
        if (board.line().contains(square)) {
            return Text.of(TextStyle.WINNING, "[" + mark + "]");
        }
        boolean isLast = board.moves().get(board.moves().size() - 1) == square;
        return Text.of(TextStyle.of(mark), isLast ? "[" + mark + "]" : " " + mark + " ");
    }
}
