package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each seek has a clock of its own, so that no two tests are paired. */
@Timeout(value = 180, threadMode = ThreadMode.SEPARATE_THREAD)
@ExtendWith(RealServer.Shared.class)
class LeavingIT {
    @Test
    void aPipedQuitEndsEveryWaitForAPerson(RealServer server) throws IOException {
        User user = server.newUser();
        User friend = server.newUser();
        friend.ask("play", "--name", "Gil").succeeded();

        Outcome quit = user.pipe("quit", "play", "--anyone", "--clock", "81", "--name", "Hal");
        Outcome endOfInput = user.ask("play", "--anyone", "--clock", "81");
        Outcome link = user.tell("quit", "play", "--link");
        Outcome invitation = user.tell("quit", "play", "--invite", "Gil");
        Outcome joined = friend.tell("quit", "play", invitation.gameId());

        assertThat(quit.succeeded().err()).isEqualTo("Your quick match is withdrawn.\n");
        assertThat(endOfInput.succeeded().err()).isEqualTo("Your quick match is withdrawn.\n");
        assertThat(link.succeeded().err()).startsWith("To resume");
        assertThat(invitation.succeeded().err()).startsWith("To resume");
        assertThat(joined.succeeded().out()).endsWith("Waiting for Hal... quit\n");
        assertThat(user.tell("abort", "play", link.gameId()).succeeded().out()).contains("called off");
        await().untilAsserted(() -> assertThat(user.ask("games").out())
                .containsSubsequence("your move", "cancelled", "cancelled", "cancelled"));
    }

    @Test
    void startingJoiningOrPlayingAgainWithdrawsASeek(RealServer server) throws IOException {
        User user = server.newUser();
        String finished = user.tell("5/resign", "play", "--name", "Ida").gameId();
        String link =
                server.newUser().tell("quit", "play", "--link", "--name", "Jo").gameId();

        for (String other : new String[] {"--second", link, finished}) {
            Program seek = user.start("play", "--anyone", "--clock", "82");
            await().until(() -> user.ask("games", "--status", "waiting").out().contains("Ida"));

            assertThat(user.tell(other.equals(finished) ? "y" : "quit", "play", other)
                            .succeeded()
                            .err())
                    .contains("Your earlier quick match is withdrawn.");
            assertThat(seek.ended().succeeded().out()).contains("called off");
            await().until(() -> user.ask("games", "--status", "waiting").out().contains("No games."));
        }
    }

    @Test
    void aPlayerIsToldWhenTheOpponentGoesAndWhenTheyAreBackAtTheirPrompt(RealServer server) throws IOException {
        User leaver = server.newUser();
        String game = leaver.tell("quit", "play", "--link", "--clock", "5m", "--name", "Kai")
                .gameId();
        Program stayer = server.newUser().start("play", game, "--name", "Liv");

        stayer.onceItNotes("Kai is not connected.");
        leaver.start("play", game).once("your move");

        stayer.onceItNotes("Kai is back.");
    }

    @Test
    void aWatcherIsToldOfARematchWhoseOpenerACalledOffGameDoesNotChange(RealServer server) throws IOException {
        Program host = server.newUser().start("play", "--link", "--name", "Mo").type("resign\n");
        String game = host.once("/games/").gameId();
        Program watcher = server.newUser().start("watch", game, "--rematches");
        Program friend = server.newUser().start("play", game, "--name", "Nia");
        watcher.onceItNotes("Waiting for a rematch");

        host.type("y\n").once("Rematch offered");
        friend.type("y\nabort\ny\n");
        host.once("called off");
        host.type("y\n");
        friend.type("resign\n");

        assertThat(watcher.once("Mo (X) wins!").out())
                .containsSubsequence("Nia (O) wins!", "A rematch:", "O opens.", "called off", "A rematch:", "O opens.");
        assertThat(server.newUser().ask("watch", game).succeeded().err())
                .startsWith("There is a rematch: noughts watch ");
    }
}
