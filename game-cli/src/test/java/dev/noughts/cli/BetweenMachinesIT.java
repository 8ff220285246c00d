package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class BetweenMachinesIT {
    @Test
    void twoPlayByLinkWhileAThirdWatchesAndThenPlayAgain(RealServer server) throws IOException {
        Program host =
                server.newUser().start("play", "--link", "--name", "Hana").type("1\n2\n3\ny\n5\n");
        String page = server.address + "/games/" + host.once("/games/").gameId();
        Program watcher = server.newUser().start("watch", page);
        watcher.once("waiting for a second player");

        Program friend = server.newUser().start("play", page, "--name", "Ivo").type("4\n5\ny\n1\nresign\n");
        host.once("Wins: Hana 2, Ivo 0.");
        host.type("y\n").once("Wins: Hana 2, Ivo 0. Ties: 0.\nPlay again? (y/n) y\n\nRematch offered. Ivo can");

        assertThat(friend.type("n\n").finish().succeeded().out())
                .containsSubsequence("Hana (X) takes 1.", "Hana (X) wins!", "O opens.", "Ivo (O) resigns.");
        assertThat(watcher.finish().succeeded().out())
                .containsSubsequence(
                        "Ivo (O) joins.", "takes 1.", "takes 4.", "takes 2.", "takes 5.", "takes 3.", "Hana (X) wins!");
        assertThat(host.finish().succeeded().out()).endsWith("The invitation was declined.\n");
        assertThat(server.newUser().ask("leaderboard", "--rating").succeeded().out())
                .containsPattern("Hana .*17\\d\\d\\?");
    }

    @Test
    void anInvitationIsListedAndTaken(RealServer server) throws IOException {
        User invited = server.newUser();
        invited.ask("play", "--name", "Max").succeeded();
        Program host = server.newUser().start("play", "--invite", "max", "--name", "Noor", "--second");
        String game = host.once("/games/").gameId();

        await().untilAsserted(() -> assertThat(invited.ask("games").out()).containsPattern(game + ".*invites you"));
        invited.pipe("abort", "play", game).succeeded();

        assertThat(host.finish().succeeded().out())
                .contains("Max can open this address", "Noor (X) against Max (O)", "called off");
    }

    @Test
    void aQuickMatchIsFoundAgainByASecondTerminal(RealServer server) throws IOException {
        User first = server.newUser();
        Program crashed = first.start("play", "--anyone", "--name", "Pia");
        crashed.once("Looking for an opponent");
        String game = await().until(() -> first.ask("games"), list -> list.out().contains("waiting"))
                .gameId();
        Program back = first.start("play", "--anyone").type("resign\n");
        back.once("Looking for an opponent");
        crashed.kill();

        Outcome second =
                server.newUser().pipe("n", "play", "--anyone", "--name", "Raj").succeeded();

        assertThat(second.out()).contains("Pia (X) resigns. Raj (O) wins!");
        assertThat(first.ask("replay", game).out()).contains("Raj (O) wins!");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void inATerminalThePromptGivesWayToNewsAndCtrlCSaysHowToResume(RealServer server) throws IOException {
        Program terminal = server.newUser().startInTerminal("play", "--link", "--name", "100%N");
        String game = terminal.once("Waiting for an opponent").gameId();

        Program friend = server.newUser().start("play", game, "--name", "Sol").type("resign\ny\n");
        terminal.once("your move");
        terminal.type("5\r").once("Play again?");
        terminal.type("y\r").once("O opens.");
        friend.type("1\n");
        terminal.once("takes 1.");
        Outcome outcome = terminal.type("\003").ended();

        assertThat(outcome.exitCode()).isEqualTo(130);
        assertThat(outcome.out()).contains("\033[1;31m[X]", "To resume: noughts play ");
        assertThat(outcome.out().replaceAll("\033\\[[0-9;]*m", "")).contains("100%N (X), your move");
    }
}
