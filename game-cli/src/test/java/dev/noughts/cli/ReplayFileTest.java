package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayFileTest {
    private static final String SAVED = saved();

    @Test
    void aSavedGameIsToldEventByEventWithNoServer() {
        assertThat(replay(SAVED).succeeded().out()).startsWith("""
                          1  Zoë (X) against Computer (classic) (O). 3x3, 3 in a row. X opens.
                          2  Zoë (X) takes 1.

                          [X]| 2 | 3\s
                          ---+---+---
                           4 | 5 | 6\s
                        """).endsWith("""
                           O | O | 6\s
                          ---+---+---
                          [X]|[X]|[X]

                          9  Zoë (X) wins!
                        """);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "UTF-32LE, true",
        "UTF-32BE, true",
        "UTF-32LE, false",
        "UTF-32BE, false",
        "windows-1252, false"
    })
    void itReadsTheSameHoweverItWasSaved(String charset, boolean byteOrderMark) {
        String resaved = (byteOrderMark ? "\uFEFF" : "") + SAVED.replace(", ", ",\r\n\t");

        assertThat(replay(resaved.getBytes(Charset.forName(charset)))).isEqualTo(replay(SAVED));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, é",
        "UTF-8, 小明",
        "UTF-8, 🎲",
        "UTF-16LE, Иван",
        "windows-1252, Šárka’s €",
        "windows-1252, Þórður Muñoz"
    })
    void aNameSurvivesTheDetectionOfItsEncoding(String charset, String name) {
        byte[] file = SAVED.replace("Zoë", name).getBytes(Charset.forName(charset));

        assertThat(replay(file).succeeded().out()).contains(name + " (X) wins!");
    }

    @Test
    void numbersMayBeRespelledAndASeatEmpty() {
        assertThat(replay(SAVED.replaceAll("(\"version\": \\d)", "$1.0"))).isEqualTo(replay(SAVED));
        assertThat(replay(SAVED.replaceFirst("\\{\"id\": \"6f.*}", "null"))
                        .succeeded()
                        .out())
                .endsWith("  X wins!\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "square": 8          | "square": 5          | Event 4 | already taken
            "square": 8          | "square": 10         | Event 4 | off the board
            "square": 8          | "square": 7.5        | Event 4 | "square" must be a whole number
            "O", "square": 3     | "X", "square": 3     | Event 5 | the other side's turn
            "winner": "X"        | "winner": "O"        | Event 9 | X had made the line [7, 8, 9]
            "version": 6         | "version": 7         | Event 6 | missing, repeated or out of order
            2026-12-25T10:00:02Z | yesterday            | Event 3 | "at" must be a time
            2026-12-25T10:00:02Z | ' '                  | Event 3 | "at" must be a time
            GameWon              | GameStarted          | Event 9 | must be an object
            """)
    void theFirstWrongEventIsNamed(String right, String wrong, String event, String why) {
        replay(SAVED.replace(right, wrong)).failedWith(event + " (", why);
    }

    @Test
    void timesMayBeRespelled() {
        assertThat(replay(SAVED.replace("25T10", "25 11").replace("Z\"", "+0100\"")))
                .isEqualTo(replay(SAVED));
    }

    @Test
    void aMisspeltTypeIsNamedWhenItSpoilsWhatFollows() {
        replay(SAVED.replaceFirst("SquareClaimed", "squareclaimed"))
                .failedWith("Event 3 (", "Event 2 was skipped", "squareclaimed");
    }

    @Test
    void aWinningMoveWithoutItsResultIsWrong() {
        replay(SAVED.replaceFirst(",\\s*\\{\"version\": 9.*", "")).failedWith("Event 9 is missing");
    }

    @Test
    void anUnfinishedGameSaysWhoIsToMove() {
        assertThat(replay(SAVED.replaceAll(",\\s*\\{\"version\": [3-9].*\\}", ""))
                        .succeeded()
                        .out())
                .endsWith("The game is not over: Computer (classic) (O) is to move.\n");
    }

    @Test
    void unknownEventsAndFieldsAreSkipped() {
        String later = SAVED.replace(
                "\n ]}",
                ", {\"version\": 10, \"type\": \"Applauded\", \"at\": \"2026-12-25T11:00:00Z\"}], \"new\": 1}");

        assertThat(replay(later).succeeded().out()).contains("wins!", "Applauded is unknown");
        assertThat(replay(SAVED.replace("\"O\": {", "\"new\": 1, \"O\": {"))).isEqualTo(replay(SAVED));
    }

    @Test
    void whatIsNoEventsFileIsRefusedWithTheCause() {
        replay("").failedWith("It is empty");
        replay(SAVED.substring(0, 600)).failedWith("It is cut off at line");
        replay(SAVED + SAVED).failedWith("There is more after its JSON ends");
        replay("null").failedWith("The document must be an object");
        replay("<html>").failedWith("It is not JSON at line 1");
        replay("{\"frames\": []}").failedWith("\"events\" must be a list");
        replay("[".repeat(100_000)).failedWith("nesting depth");
        replay(" ".repeat(5 << 20)).failedWith("larger than 4 MB");
        Outcome.of("replay", "no-such.json").failedWith("is not a file, a game's id or the address of its page");
    }

    @Test
    void escapeCodesInAFileNeverReachTheScreen() {
        String hostile = "\\u001b]0;title\\u0007\\u009b2J\\r\\u202e";

        Outcome outcome = replay(
                SAVED.replace("Zoë", hostile).replace("\"reason\": \"line\"", "\"reason\": \"" + hostile + "\""));

        outcome.failedWith("Event 9");
        assertThat(outcome.out()).contains("]0;title");
        assertThat(outcome.out() + outcome.err()).doesNotContain("\033", "\007", "\u009b", "\r", "\u202e");
    }

    @Test
    void analysisFindsTheLosingMoveWithNoServer() {
        assertThat(replay(SAVED.getBytes(UTF_8), "--analyse").succeeded().out())
                .contains("(O) takes 3. Blunder: turns a tie into a loss. Better: 4 or 6 or 7 or 9.")
                .endsWith("Blunders: 0 by X, 1 by O.\n");
    }

    @Test
    void steppingWaitsAfterEachMove(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), SAVED);

        Outcome outcome = Outcome.of(Map.of(), "\nq\n".getBytes(UTF_8), "replay", file.toString(), "--step");

        assertThat(outcome.succeeded().out()).contains("takes 1.", "takes 5.").doesNotContain("takes 8.");
    }

    @Test
    void noDamageToAFileEndsInAStackTrace() {
        var random = new Random(5);
        byte[] alphabet = "{}[]\",:0123456789-.eXOnul\0\033ÿ".getBytes(UTF_8);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = SAVED.getBytes(UTF_8);
            damaged[random.nextInt(damaged.length)] = alphabet[random.nextInt(alphabet.length)];

            Outcome outcome = replay(damaged);

            assertThat(outcome.err()).doesNotContain("should not have happened", "server", "\033");
            refused += outcome.exitCode();
        }
        assertThat(refused).isBetween(150, 299);
    }

    private static Outcome replay(String file) {
        return replay(file.getBytes(UTF_8));
    }

    private static Outcome replay(byte[] file, String... options) {
        return Outcome.of(
                Map.of(),
                file,
                Stream.concat(Stream.of("replay", "-"), Stream.of(options)).toArray(String[]::new));
    }

    private static String saved() {
        try (InputStream file = ReplayFileTest.class.getResourceAsStream("/won-game.json")) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
