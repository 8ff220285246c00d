package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The engine and names, in games between two people. */
@ExtendWith(RealServer.Shared.class)
class BetweenPeopleIT {
    @Test
    void theEngineIsNeitherOfferedNorGivenUntilTheGameIsOver(RealServer server) throws IOException {
        User user = server.newUser();
        String link =
                user.tell("quit", "play", "--link", "--second", "--name", "Oda").gameId();

        Outcome remote = server.newUser().tell("help/what/HINT", "play", link, "--name", "Per");
        Outcome local = user.tell("/Quin/5/help/what/HINT", "play", "--two");

        for (Outcome game : new Outcome[] {remote, local}) {
            assertThat(game.succeeded().out())
                    .contains("The engine does not help")
                    .doesNotContain("hint", "Hint:");
            user.ask("replay", game.gameId(), "--analyse").failedWith("over");
            URI events = URI.create(server.address + "/api/v1/games/" + game.gameId() + "/events");
            try (InputStream saved = events.toURL().openStream()) {
                Outcome.of(Map.of(), saved.readAllBytes(), "replay", "-", "--analyse")
                        .failedWith("only once it is over");
            }
        }
    }

    @Test
    void aHostWhoTakesTheNameTheyPlayedUnderKeepsTheirRowAndScore(RealServer server) throws IOException {
        User user = server.newUser();
        user.ask("play", "--name", "Roz").succeeded();
        assertThat(user.tell("Sid/Tom/resign", "play", "--two").succeeded().err())
                .contains("you both play as guests");
        await().until(() -> user.ask("leaderboard", "--guests").out().contains("Sid"));

        user.ask("account", "--rename", "Sid").succeeded();
        Outcome again = user.tell("Tom/sid/resign", "play", "--two").succeeded();

        assertThat(again.out()).contains("Wins: Tom 1, Sid 1.");
        assertThat(again.err()).contains("both called Sid", "the guest, whose score goes on");
        await().untilAsserted(
                        () -> assertThat(user.ask("leaderboard", "--guests").out())
                                .containsOnlyOnce("Sid")
                                .containsPattern("Sid +1 +0 +1"));
    }

    @Test
    void aHostWhoIsRenamedElsewhereStaysInTheirSeatUnderEitherName(RealServer server) throws IOException {
        User user = server.newUser();
        user.tell("Una/Val/resign", "play", "--two").succeeded();

        Program offeredTheOldName = user.start("play", "--two");
        Program givenTheNewName = user.start("play", "--two");
        offeredTheOldName.once("[Una]");
        givenTheNewName.once("[Una]");
        user.ask("admin", "player", "Una", "--rename", "Wyn").succeeded();
        await().until(() -> user.ask("leaderboard", "--guests").out().contains("Wyn"));

        assertThat(offeredTheOldName.type("\nVal\nresign\n").finish().out()).contains("Wins: Wyn 0, Val 2.");
        assertThat(givenTheNewName.type("Wyn\nVal\nresign\n").finish().out()).contains("Wins: Wyn 0, Val 3.");
    }

    @Test
    void refusalsNameThingsAsTheTerminalDoes(RealServer server) throws IOException {
        User user = server.newUser();
        String endless = "n".repeat(33);

        user.ask("play", "--name", endless).failedWith("The name is too long");
        user.tell(endless + "/Yul", "play", "--two", "--name", "Xan").failedWith("Player 1's name is too long");
        user.tell("Xan/" + endless, "play", "--two").failedWith("Player 2's name is too long");
        user.tell(endless + "/Xan", "play", "--two").failedWith("Player 1's name is too long");
        user.ask("play", "--invite", endless).failedWith("Your opponent's name is too long");
        user.ask("play", "--invite", "Computer (expert)").failedWith("--level");
        user.ask("play", "--invite", "Xan").failedWith("--two");
        user.ask("leaderboard", "--week", "soon").failedWith("--week must be");
        user.tell("x".repeat(43), "account", "--sign-in").failedWith("does not accept this token");
    }
}
