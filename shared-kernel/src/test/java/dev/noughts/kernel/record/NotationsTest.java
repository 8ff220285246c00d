package dev.noughts.kernel.record;

import static dev.noughts.kernel.record.Samples.open;
import static dev.noughts.kernel.record.Samples.psq;
import static dev.noughts.kernel.record.Samples.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationsTest {
    private static final String TAGS = """
            [Site "PlayOK"]
            [Black "ada"]
            [White "bo"]
            [Result "1-0"]
            [GameType "61,15"]

            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h9 i10 b3",
                "H9I10B3",
                "h9_i10_b3\n",
                "h9, i10, b3",
                "\uFEFFh9\r\ni10\r\n\r\nb3\r\n",
                "h9\ri10\rb3",
                "My game\n# from Tuesday\n\"h9\u00A0i10\tb3\"",
                "h9，i10，b3",
                "1. h9 i10\n2. b3",
                "1.h9 2.i10 3.\nb3",
                "Piskvorky 15x15, 11:11, 0\r\n8,9,0\r\n9,10,120\r\n2,3,7\r\none.zip\r\ntwo.zip\r\n-1\r\n2,Renju\r\n",
                "Piskvorky 15x15, 0:0, 1\n8, 9\n9, 10\n\n2, 3\n0",
                "Piskvorky 15x15, 0:0, 0\n8,9,0\n9,10,0\n2,3,0\n-1\n1,2020",
                "\n(;GM[1]CA[gb2312]SZ[15];B[hi];W[ij]C[a \\] and ) ;B[aa\\]];B[bc])",
                "(;GM[5];B[hi](;W[ij](;B[bc])(;B[aa]))(;W[bb];B[cc]))",
                "(;(;B[hi];;W[ij];B[bc])(;B[aa]))",
                "(;SZ[15]AB[hi]AddWhite[ij];B[bc];W[];B[tt])",
                "[GameType \"61,15\"]\n\n1. h9 i10 2.\nb3 *"
            })
    void aRecordsH9IsColumnHAndRowNine(String text) {
        assertThat(open(text).game().board().moves()).containsExactly(8 * 15 + 8, 9 * 15 + 9, 2 * 15 + 2);
        assertThat(open(text).game().ending()).isEqualTo(Ending.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"0, one.zip, two.zip", "1, two.zip, one.zip"})
    void psqSaysWhichEngineOpened(int opener, String x, String o) {
        GameRecord game = open("Piskvorky 20x20, 7:7, " + opener + "\n3,5,4\none.zip\ntwo.zip\n0\n")
                .game();

        assertThat(game.x()).isEqualTo(x);
        assertThat(game.o()).isEqualTo(o);
    }

    @Test
    void joinedPsqFilesAreSeveralGamesAndADamagedLineIsNoEnd() {
        assertThat(told(psq("h8 h8", "-1\r\n") + "\uFEFF" + psq("a1", "2,x,0\r\n3,3,0\r\n") + psq("b2", "")
                        + psq("c3", "12,")))
                .containsExactly(
                        "Game 1, move 2: h8 is already taken.",
                        "Game 2, move 2: \"2,x,0\" is not a move.",
                        "b2",
                        "Game 4, move 2: \"12,\" is not a move.");
    }

    @ParameterizedTest
    @CsvSource({
        "1. h8 i9 2. j8 white 3. -- i7 4. g7 g8 5. a1 1-0, ada, X_WINS",
        "1. h8 i9 2. j8 black 3. i7 g7 4. g8 a1 1-0, bo, O_WINS",
        "1. h8 i9 2. j8 i7 3. g7 -- 4. black g8 5. a1 1-0, ada, X_WINS",
        "1. h8 i9 2. j8 i7 3. g7 -- 4. white -- 5. g8 a1 1-0, bo, O_WINS"
    })
    void playOksNamesAndResultFollowTheSwap(String moves, String x, Ending ending) {
        Reading.Opened read = open(TAGS + moves);

        assertThat(told(TAGS + moves)).containsExactly("h8 i9 j8 i7 g7 g8 a1 " + ending);
        assertThat(read.game().x()).isEqualTo(x);
        assertThat(read.game().board().rules()).hasToString("15x15x5-exact");
        assertThat(read.notes()).isEmpty();
    }

    @Test
    void playOksGamesAreReadApart() {
        String passes = "1. a1 a2 2. a3 white 3. -- a4 4. a5 a6 5. -- a7 0-1\n";

        assertThat(told(TAGS + passes + TAGS + TAGS.replace("61,15", "30") + "1. e4 e5\n" + TAGS + "1. h8 1/2-1/2"))
                .containsExactly(
                        "Game 1, move 7: a7 is white's second move in a row, and nobody may pass here.",
                        " X_WINS",
                        "Game 3, move 1: GameType \"30\" is another game than five in a row, which is 61.",
                        "h8 DRAW");
        assertThat(open(TAGS + "1. h8 i9 2.").notes())
                .singleElement()
                .asString()
                .contains("may be missing");
    }

    @Test
    void aLineOfMovesIsAGame() {
        assertThat(told("8h i9 j10\nh8i9#W\n\nh8 zz j10\na1 #d\nh8 i9\n#B\n"))
                .containsExactly(
                        "Game 1, move 1: \"8h\" is not a move.",
                        "h8 i9 O_WINS",
                        "Game 3, move 2: \"zz\" is not a move.",
                        "a1 DRAW",
                        "h8 i9 X_WINS");
        assertThat(told("h8\ni9\n#W\nj10\n")).containsExactly("h8 i9 O_WINS", "j10");
    }

    @Test
    void sgfsGamesAreReadApartEvenAfterOneThatBreaksOff() {
        assertThat(told("""
                        (;GM[4]RE[W+R];B[hh])(;B[aa];B[bb])
                        (;GM[4];B[hh];W[i
                        (;GM[4]SZ[21];B[hh])
                        (;GM[4]AB[aa][bb][cc])
                        (;FF[4]RE[0];B[aa])"""))
                .containsExactly(
                        "h8 O_WINS",
                        "Game 2, move 2: b2 is black's second move in a row, and nobody may pass here.",
                        "Game 3, move 2: the record breaks off here, with no closing bracket.",
                        "Game 4 is on 21x21, which is not played here. A side has 3 to 20 squares.",
                        "Game 5, move 1: a position of 3 black and 0 white stones is set up, which sides that take"
                                + " turns cannot reach.",
                        "a1 DRAW");
    }

    @Test
    void whoeverOpensIsX() {
        Reading.Opened read = open("(;SZ[15]RU[0]PB[Ada]PW[B\u001Bo]RE[W+T];W[hh];B[ii])");

        assertThat(read.game().x()).isEqualTo("B o");
        assertThat(read.game().ending()).isEqualTo(Ending.X_WINS);
        assertThat(read.notes()).containsExactly("White opens in this record, and is shown as X.");
    }

    @Test
    void whatIsPassedOverIsNoted() {
        assertThat(open("hh8\ni9\nj10").notes()).contains("The text before the first game, \"hh8\", is passed over.");
        assertThat(open(psq("h8", "-1\n") + psq("a1 b2", "").substring(1)).notes())
                .anyMatch(note -> note.startsWith("More moves follow"));
    }

    @Test
    void variationsMayNestToAnyDepth() {
        String deep = "(;C[x]".repeat(200_000) + ")".repeat(200_000);

        assertThat(told("(;B[hh](;W[ii])" + deep + ")")).containsExactly("h8 i9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "Dear Ada,\nthe (long[1]) letter.", "PNG\0\0\nh8"})
    void whatIsNoRecordIsRefused(String text) {
        assertThatThrownBy(() -> RecordFile.of(text, 10)).hasMessageContaining("Give PSQ, SGF, PlayOK, or moves");
    }

    @Test
    void gamesAndMovesAreLimited() {
        assertThat(RecordFile.of("h8 i9\n".repeat(1000), 1000).count()).isEqualTo(1000);
        assertThatThrownBy(() -> RecordFile.of("h8 i9\n".repeat(1001), 1000))
                .hasMessageContaining("limit of 1,000 games");
        assertThat(told("h8".repeat(500_000))).containsExactly("Game 1, move 2: h8 is already taken.");
    }

    @ParameterizedTest
    @CsvSource({
        "h8 i9 j10 #B h7 i8 #W, 3 2",
        "h8 i9 1-0 j10, 2 1",
        "h8/i9//h8/i8/j8/, 2 3",
        "h8//i9//j10//, 3",
        "h8/i9/#W/h7, 2 1"
    })
    void aResultOrABlankLineEndsAGameOfBareMoves(String lines, String lengths) {
        Stream<Reading> games = RecordFile.of(lines.replace('/', '\n'), 9).readAll(new Givens(null, null, ""));

        assertThat(games.map(game ->
                        "" + ((Reading.Opened) game).game().board().moves().size()))
                .containsExactly(lengths.split(" "));
    }

    @Test
    void aCommentThatSwallowsAMoveBreaksItsGameRatherThanShortenIt() {
        Reading game =
                RecordFile.of("(;SZ[15];B[hh];W[ii];B[hi]C[”\\];W[hj])", 9).read(1, new Givens(null, null, ""));

        assertThat(((Reading.Broken) game).problem()).contains("move 4", "UTF-8");
    }
}
