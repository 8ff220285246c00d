package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFilesTest {
    private static final String WON = "(;GM[4]SZ[3]PB[Zoë]PW[Bo];B[aa];W[ba];B[bb];W[ca];B[cc])\n";
    private static final String SIX = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8 a11";
    private static final String LINES = """
            {"size":{"rows":15,"columns":15,"inARow":5},"rule":"exact","moves":[113,129],"winner":null}
            {"size":{"rows":15,"columns":15,"inARow":5},"rule":"exact","moves":[1,16,2,17,3,18,4,19,5],"winner":"X"}
            """;

    @TempDir
    Path folder;

    @Test
    void aRecordIsToldAndAnalysedWithNoServer() {
        assertThat(run(WON, "replay - --analyse").succeeded().out())
                .startsWith("Zoë (X) against Bo (O). 3x3, 3 in a row. X opens.\n  1  Zoë (X) takes 1.")
                .contains("  2  Bo (O) takes 2. Blunder: turns a tie into a loss. Better: 5.")
                .endsWith("Zoë (X) wins!\nBlunders: 0 by X, 1 by O.\n");
    }

    @Test
    void whatIsAssumedGoesToStandardErrorAndNamesItsOption() {
        Outcome assumed = run(SIX + " #W", "replay -").succeeded();

        assertThat(assumed.err()).contains("15x15x5 is assumed", "--size", "exact", "--rule");
        assertThat(assumed.out())
                .containsSubsequence("exactly 5 in a row", "X takes f8.", "does not win", "O takes a11.")
                .endsWith("Play stops here, and the record gives the result. O wins!\n");
        assertThat(run(SIX, "replay - --size 19x19x5 --rule exact").succeeded().err())
                .isEmpty();
        run(SIX, "replay - --size 15x15x5 --rule free").failedWith("Game 1, move 12: a11", "--rule is exact");
    }

    @Test
    void oneOfSeveralGamesIsPicked() {
        String file = "h8 i9\nh8 h8\na1 b2\n";

        assertThat(run(file, "replay -").succeeded().err()).contains("first of 3 games. --game N");
        assertThat(run(file, "replay - --game 3").succeeded().out()).contains("X takes a1.");
        run(file, "replay - --game 2").failedWith("Game 2, move 2: h8 is already taken.");
        run(file, "replay - --game 4").failedWith("Choose from 1 to 3.");
    }

    @Test
    void aReplaySaysHowToPlayOnFromWhereItStopped() throws IOException {
        String file =
                Files.writeString(folder.resolve("two games.sgf"), WON + WON).toString();
        String playOn = "noughts play --from '" + file + "' --game 2 --move ";

        assertThat(Outcome.of("replay", file, "--game=2").err()).endsWith(playOn + "N\n");
        assertThat(Outcome.of(Map.of(), "\nq\n".getBytes(UTF_8), "replay", file, "--game=2", "--step")
                        .err())
                .isEqualTo("To play on from here: " + playOn + "2\n");
    }

    @Test
    void aLogsOpeningAndClocksAreTold() {
        String log = """
                {"gameId": "0b9f6c52-7d1e-4c3a-8f25-91a4d6e7b803", "events": [
                 {"version": 1, "type": "GameStarted", "at": "2026-12-25T10:00:00Z", "data": {
                  "size": {"rows": 3, "columns": 6, "inARow": 3}, "first": "X", "opponent": "computer", "host": "ada",
                  "players": {"X": "ada", "O": "computer-classic"}, "rule": "exact",
                  "clock": {"seconds": 60, "increment": 2}, "opening": [1, 13, 2, 18, 4, 11]}}%s]}""";
        String move = """
                , {"version": %d, "type": "SquareClaimed", "at": "2026-12-25T10:00:%s", "data": {"mark": "%s", %s}}""";
        List<Integer> opening = List.of(1, 13, 2, 18, 4, 11);
        StringBuilder moves = new StringBuilder();
        for (int i = 0; i < opening.size(); i++) {
            moves.append(move.formatted(i + 2, "00Z", i % 2 == 0 ? "X" : "O", "\"square\": " + opening.get(i)));
        }
        moves.append(move.formatted(8, "10Z", "X", "\"square\": 3, \"timeLeft\": {\"X\": 52000, \"O\": 60000}"));

        assertThat(run(log.formatted(moves), "replay -").succeeded().out())
                .containsSubsequence(
                        "exactly 3 in a row, 1:00 each plus 2 s a move, from the opening 1 13 2 18 4 11",
                        "X takes 1. (opening)\n  3  O takes 13. (opening)",
                        "X takes 3. (X 0:52, O 1:00)",
                        "That line is longer than 3, so it does not win.");
        run(log.formatted(""), "replay -").failedWith("Event 2 is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "PSQ", "sgf", "moves"})
    void everyGameIsWrittenSoThatItReadsBack(String format) {
        String written = run(LINES, "convert - --to " + format).succeeded().out();

        assertThat(run(written, "convert - --to json --rule exact").succeeded().out())
                .isEqualTo(LINES);
    }

    @Test
    void aBrokenGameIsReportedAndTheRestAreWrittenWithEachNoteOnce() {
        Outcome outcome = Outcome.of(
                Map.of(), "\uFEFFH8I9#B\r\nh8 h8\r\na1_b2\r\n".getBytes(UTF_16LE), "convert", "-", "--to", "moves");

        outcome.failedWith("Game 2, move 2: h8 is already taken.", "1 of 3 games could not be written.");
        assertThat(outcome.out()).isEqualTo("h8 i9 #B\na1 b2\n");
        assertThat(outcome.err()).containsOnlyOnce("Game 1 and 1 more: The record gives no size");
        run(LINES.replace("129", "113") + "{\"moves\": [\n", "convert - --to sgf")
                .failedWith("Game 1: Move 2", "Game 3: It is cut off", "2 of 3");
    }

    @Test
    void whatAFormatCannotHoldIsSaid() {
        assertThat(run("h8 i9 #W", "convert - --to psq").succeeded().err()).contains("PSQ cannot give a result");
        assertThat(run(WON, "convert - --to moves").succeeded().err()).contains("--size 3x3x3 --rule free");
        run("(;SZ[15])", "convert - --to moves").failedWith("no moves");
    }

    @Test
    void aFileOverALimitIsRefused() {
        run("h8 i9\n".repeat(200_001), "convert - --to sgf").failedWith("limit of 200,000 games");
        run(" ".repeat((32 << 20) + 1), "convert - --to sgf").failedWith("limit of 32 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            convert FILE --to pgn           | 2 | one of json, psq, sgf, moves
            play --move 3                   | 2 | --move goes with --from
            play --from -                   | 2 | Name a file
            play --from FILE --opening 5    | 2 | --opening does not go with --from
            play --from FILE --anyone       | 2 | --anyone does not go with --from
            play some-game --from FILE      | 2 | --from is for a new game
            play --from FILE --move 5       | 1 | Move 5 ends the game, so choose --move from 0 to 4.
            play --from FILE --game 2       | 1 | There is no game 2
            """)
    void aWrongChoiceIsExplainedBeforeAnyServerIsAsked(String arguments, int exitCode, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("game.sgf"), WON);

        Outcome outcome = run("", arguments.replace("FILE", file.toString()) + " --server 127.0.0.1:0");

        assertThat(outcome.exitCode()).isEqualTo(exitCode);
        assertThat(outcome.err()).contains(why);
    }

    private static Outcome run(String input, String arguments) {
        return Outcome.of(Map.of(), input.getBytes(UTF_8), arguments.split(" "));
    }
}
