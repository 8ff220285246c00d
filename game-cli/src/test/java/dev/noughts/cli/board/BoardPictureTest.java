package dev.noughts.cli.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.cli.terminal.Screen;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardPictureTest {
    @Test
    void freeSquaresAreNumberedAndTheLastMoveIsBracketed() {
        assertThat(picture(Board.after(new Size(3, 4, 3), Mark.O, List.of(1, 11))))
                .containsExactly(
                        "    O |  2 |  3 |  4",
                        "  ----+----+----+----",
                        "    5 |  6 |  7 |  8",
                        "  ----+----+----+----",
                        "    9 | 10 | [X]| 12");
    }

    @Test
    void aLargeBoardIsLabelledOnItsEdges() {
        assertThat(picture(Board.after(new Size(10, 6, 4), Mark.X, List.of(2, 60))))
                .startsWith("      a  b  c  d  e  f", "   1  .  X  .  .  .  .  1")
                .endsWith("  10  .  .  .  .  . [O] 10", "      a  b  c  d  e  f");
    }

    private static List<String> picture(Board board) {
        var out = new ByteArrayOutputStream();
        BoardPicture.draw(new Screen(out, UTF_8, false), board);
        return out.toString(UTF_8)
                .lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
