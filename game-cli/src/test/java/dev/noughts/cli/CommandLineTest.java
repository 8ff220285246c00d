package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @Test
    void helpNamesEveryCommandAndServe() {
        assertThat(Outcome.of("--help").succeeded().out())
                .contains("serve", "play", "watch", "replay", "games", "leaderboard", "admin");
    }

    @Test
    void helpNeedsNoneOfACommandsArguments() {
        assertThat(Outcome.of("admin", "import", "--help").succeeded().out()).startsWith("Usage: noughts admin import");
    }

    @Test
    void withNoCommandTheHelpIsAnError() {
        Outcome bare = Outcome.of();

        assertThat(bare.exitCode()).isEqualTo(2);
        assertThat(bare.out()).isEmpty();
        assertThat(bare.err()).startsWith("Usage: noughts");
    }

    @Test
    void completionKnowsTheOptionsAndTheirWords() {
        assertThat(Outcome.of("completion").succeeded().out()).contains("complete -F", "--anyone", "rebuild", "expert");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plays                          | Did you mean play
            play --level master           | Choose one of random, classic, easy, medium, hard, expert.
            play --rule renju             | Choose one of free, exact.
            play --clock 5+3              | For the whole game, use --game-clock
            play --game-clock 5+          | such as 5+3
            play --game-clock 5 --clock 9 | Give one of them
            play --opening 5,h8           | Move 2 of --opening, "h8", is no square of a 3x3 board
            play --anyone --opening 5     | begins on an empty board
            leaderboard --rule exact      | --rule goes with --rating
            play --size 21x3x3            | The number of rows must be from 3 to 20
            play --size big               | such as 3x3x3
            play --clock 1                | from 2 seconds to 7 days
            play --two --link             | --two and --link each choose the opponent
            play --anyone --mark O        | --mark does not go with --anyone
            play some-game --size 4x4x4   | --size is for a new game
            leaderboard --week --rating   | separate boards
            leaderboard --size 4x4x4      | --size goes with --rating
            leaderboard --season --week   | --week and --season are separate boards
            leaderboard --bots --tag a    | --bots and --tag are separate boards
            leaderboard --tag a --rating  | --rating and --tag are separate boards
            leaderboard --season Spring   | a season's number or "current"
            leaderboard --tag=            | --tag is empty
            leaderboard --players ,       | from 1 to 100 names or ids, not 0
            leaderboard --csv --limit 5   | --csv gives the whole board
            admin ban Ada                 | Missing required option: '--reason=TEXT'
            games --all --player Ada      | Give one of them
            games --limit 0               | --limit must be 1 or more
            tournament create A --pace x  | Choose one of auto, manual.
            tournament create A --rounds 3 | --rounds goes with --format swiss
            replay - --step               | Name a file
            watch                         | Missing required parameter
            """)
    void misuseIsExplainedOnStandardError(String arguments, String explanation) {
        Outcome outcome = Outcome.of(arguments.split(" "));

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(explanation, "--help");
    }

    @ParameterizedTest
    @CsvSource({"30, 30", "30s, 30", "5M, 300", "2 hours, 7200", "7d, 604800"})
    void aClockIsReadInAnyUnit(String typed, long seconds) {
        assertThat(OptionValues.clock(typed)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @CsvSource({"5+3, 300+3", "10, 600+0", "90s + 2, 90+2", "1H+1m, 3600+60", "3|2, 180+2"})
    void aClockForTheWholeGameIsReadAsPlayersWriteIt(String typed, String seconds) {
        assertThat(OptionValues.gameClock(typed)).hasToString(seconds);
    }

    @Test
    void withNoServerItSaysHowToStartOneBeforeAskingAnything(@TempDir Path config) throws IOException {
        String address;
        try (var stopped = new ScriptedServer()) {
            address = stopped.address();
        }

        Outcome outcome = Outcome.of(
                Map.of("NOUGHTS_SERVER", address, "NOUGHTS_CONFIG_DIR", config.toString()), new byte[0], "play");

        outcome.failedWith("No server answers at " + address, "noughts serve");
        assertThat(outcome.out()).isEmpty();
        assertThat(config).isEmptyDirectory();
    }
}
