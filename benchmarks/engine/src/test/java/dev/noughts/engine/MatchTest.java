package dev.noughts.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.search.Budget;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    @TempDir
    Path folder;

    @Test
    void theSameSeedPlaysTheSameGames() throws IOException {
        Path one = folder.resolve("one.jsonl");
        Path other = folder.resolve("other.jsonl");

        assertThat(run("play", "--games=2", "--positions=2000", "--record=" + one))
                .contains("against classic: 2 won");
        run("play", "--games=2", "--positions=2000", "--record=" + other);

        assertThat(RecordedGame.read(one)).hasSize(4).isEqualTo(RecordedGame.read(other));
    }

    @ParameterizedTest
    @CsvSource({"easy, classic, 6", "medium, easy, 10", "hard, medium, 4"})
    void aLevelBeatsTheOneBelow(String higher, String lower, int games) {
        Matcher score = Pattern.compile("(\\d+) won, \\d+ drawn, (\\d+) lost")
                .matcher(run("match", higher, lower, "--games=" + games, "--positions=60000"));

        assertThat(score.find()).isTrue();
        assertThat(Integer.parseInt(score.group(1))).isGreaterThan(Integer.parseInt(score.group(2)) * 3 / 2);
    }

    @Test
    void aMatchNamesAJarThatIsNoBuild() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.jar"));

        assertThat(run("match", "expert", empty.toString())).contains("empty.jar is no build of shared-kernel");
    }

    @Test
    void theSameSeedFitsTheSameWeights() throws IOException {
        List<Path> files = List.of(folder.resolve("one"), folder.resolve("same"), folder.resolve("other"));
        for (int index = 0; index < files.size(); index++) {
            run("fit", "--rounds=2", "--games=6", "--positions=200", "--seed=" + index / 2, "" + files.get(index));
        }

        assertThat(weights(files.get(0))).isEqualTo(weights(files.get(1))).isNotEqualTo(weights(files.get(2)));
    }

    @Test
    void reviewCountsTheWinsByFours() throws IOException {
        Path file = Files.writeString(folder.resolve("games.jsonl"), """
                {"source": "a test", "rows": 9, "columns": 9, "inARow": 5, "moves": [39, 1, 40, 9, 41, 81, 42, 43, 38]}
                """);

        assertThat(run("review", file.toString(), "--seconds=0"))
                .contains("2 positions hold a win by fours, 1 of them in one move")
                .contains("calls 2 a win, and 2 of its moves are confirmed");
    }

    @Test
    void reviewNamesTheLineOfAnIllegalGame() throws IOException {
        Path file = Files.writeString(folder.resolve("games.jsonl"), """

                {"rows": 3, "columns": 3, "inARow": 3, "moves": [5, 5]}
                """);

        assertThat(run("review", file.toString())).contains("line 2: Square 5");
    }

    @Test
    void theRefereeRejectsAMoveThatLetsTheWinGo() {
        Board board = Board.after(Rules.CLASSIC, Mark.X, List.of(5, 2));

        assertThat(Referee.confirms(board, 1, Budget.ofPositions(0))).isTrue();
        assertThat(Referee.confirms(board, 8, Budget.ofPositions(0))).isFalse();
    }

    @Test
    void thePatternPlayerBlocksASplitThreeAndMakesTwoThreesAtOnce() {
        Size size = new Size(9, 9, 5);

        assertThat(PatternPlayer.move(Board.after(new Rules(size), Mark.X, List.of(39, 1, 40, 9, 42)), new Random(1)))
                .isEqualTo(41);
        assertThat(PatternPlayer.move(
                        Board.after(new Rules(size), Mark.X, List.of(39, 1, 40, 9, 23, 73, 32, 81)), new Random(1)))
                .isEqualTo(41);
    }

    private static List<String> weights(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    private static String run(String... args) {
        StringWriter text = new StringWriter();
        Main.run(new PrintWriter(text), args);
        return text.toString();
    }
}
