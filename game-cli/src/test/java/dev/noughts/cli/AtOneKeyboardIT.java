package dev.noughts.cli;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class AtOneKeyboardIT {
    @Test
    void aNewcomerBeatsClassicAndLooksBack(RealServer server) throws IOException {
        User user = server.newUser();

        Outcome game = user.pipe("Zoë 小明/1/5/0/hint/3 2/3,1/c3/n", "play").succeeded();

        assertThat(game.out())
                .containsSubsequence(
                        "Your name: ",
                        "Zoë 小明 (X), your move: 1",
                        "(O) takes 5.",
                        "Already taken",
                        "Invalid choice",
                        "from 1 to 9",
                        "Hint: ",
                        "takes 3.",
                        "takes 4.",
                        "[X]|[X]|[X]",
                        "Zoë 小明 (X) wins!",
                        "Wins: Zoë 小明 1, Computer (classic) 0. Ties: 0.",
                        "Play again?")
                .doesNotContain("\033");
        String replay =
                user.ask("replay", game.gameId(), "--analyse").succeeded().out();
        assertThat(replay).contains("takes 3. Blunder: turns a tie into a loss.", "Blunders: 0 by X, 1 by O.");
        try (InputStream events = URI.create(server.address + "/api/v1/games/" + game.gameId() + "/events")
                .toURL()
                .openStream()) {
            Files.copy(events, user.home().resolve("saved.json"));
        }
        assertThat(user.start("replay", "saved.json", "--analyse")
                        .finish()
                        .succeeded()
                        .out())
                .isEqualTo(replay);
        await().untilAsserted(() -> {
            assertThat(user.ask("leaderboard", "--me", "--week").out()).containsPattern("Zoë 小明 +1 +0 +0 +<- you");
            assertThat(user.ask("games").out())
                    .containsPattern(game.gameId() + " .* 3x3x3 +Zoë 小明 +Computer \\(classic\\) +X won");
        });
        try (Stream<Path> files = Files.list(user.home().resolve("config"))) {
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
        }
    }

    @Test
    void twoPeopleWinTieAndResignWithPlayerOneAlwaysOpening(RealServer server) throws IOException {
        User user = server.newUser();

        Outcome games = user.pipe("Ann/ann/Ben/1/4/2/5/3/y/1/2/3/5/4/6/8/7/9/maybe/y/resign/n", "play", "--two")
                .succeeded();

        assertThat(games.out())
                .containsSubsequence(
                        "Player 1 has that name",
                        "Ann (X), your move: 1",
                        "Ben (O), your move: 4",
                        "Ann (X) wins!",
                        "Wins: Ann 1, Ben 0. Ties: 0.",
                        "Ann (X), your move: 1",
                        "It's a tie.",
                        "Wins: Ann 1, Ben 0. Ties: 1.",
                        "Invalid choice",
                        "Ann (X) resigns. Ben (O) wins!",
                        "Wins: Ann 1, Ben 1. Ties: 1.");
        await().untilAsserted(() ->
                assertThat(user.ask("leaderboard", "--guests").out()).containsPattern("Ben +1 +1 +1"));
        assertThat(user.pipe("Ben/Ann/resign", "play", "--two").succeeded().out())
                .contains("Ben (X) resigns.", "Wins: Ben 1, Ann 2. Ties: 1.");
    }

    @Test
    void playingAgainFromAnOldGameGoesOnAtTheEndOfTheSeries(RealServer server) throws IOException {
        User user = server.newUser();
        user.pipe("1/8/7/9/y/resign/n", "play", "--name", "Sam").succeeded();
        String first = MAPPER.readTree(
                        user.ask("games", "--json").succeeded().out().getBytes(UTF_8))
                .at("/games/1/id")
                .stringValue();

        assertThat(user.pipe("y/resign/n", "play", first).succeeded().out())
                .containsSubsequence(
                        "Wins: Sam 1, Computer (classic) 1.",
                        "your move: resign",
                        "Wins: Sam 1, Computer (classic) 2.");
    }

    @Test
    void aTakenNameDoesNotStopTwoGuestsAndTheirHostCanResume(RealServer server) throws IOException {
        server.newUser().ask("play", "--name", "Kim").succeeded();
        User user = server.newUser();

        Outcome left = user.pipe("Kim/Lee/5", "play", "--two").succeeded();

        assertThat(left.out()).contains("This server has another Kim");
        assertThat(user.ask("play", left.gameId()).succeeded().out()).contains("[X]", "Lee (O), your move");
        server.newUser().ask("play", left.gameId()).failedWith("You have no seat", "noughts watch");
    }

    @Test
    void aLargeGameLeftAtTheEndOfInputIsResumedByItsPageAddress(RealServer server) throws IOException {
        User user = server.newUser();

        Outcome left = user.pipe(
                        "",
                        "play",
                        "--name",
                        "Gus",
                        "--size",
                        "15x15x5",
                        "--level",
                        "Random",
                        "--mark",
                        "o",
                        "--second",
                        "--clock",
                        "1h")
                .succeeded();
        Outcome resumed = user.pipe("a1/o15/resign", "play", server.address + "/games/" + left.gameId())
                .succeeded();

        assertThat(left.out())
                .contains("15x15, 5 in a row, 60 min a move. X opens.", "Gus (O), your move (", "a1 to o15");
        assertThat(left.err()).isEqualTo("To resume: noughts play " + left.gameId() + "\n");
        assertThat(resumed.out()).contains("[O]", "Gus (O) resigns. Computer (random) (X) wins!");
    }

    @Test
    void pipedMovesAreNotMistakenForAName(RealServer server) throws IOException {
        server.newUser().pipe("5/1", "play").failedWith("looks like a move", "--name");
    }
}
