package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@EnabledOnOs(OS.LINUX)
@ExtendWith(RealServer.Shared.class)
class DeadConnectionsIT {
    private Proxy proxy;

    @BeforeEach
    void start(RealServer server) throws IOException {
        proxy = new Proxy(server.port());
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
    }

    @Test
    @Tag("slow")
    void aPlayerAndAWatcherComeThroughSilenceAndAMoveIsPlayedOnce(RealServer server) throws IOException {
        Program friend = server.newUser().start("play", "--link", "--clock", "5m", "--name", "Abe");
        String game = friend.once("/games/").gameId();
        Program watcher = server.newUserBehind(proxy).start("watch", game);
        Program terminal = server.newUserBehind(proxy).startInTerminal("play", game, "--name", "Bea");
        terminal.once("Waiting for Abe");
        watcher.once("Bea (O)");

        proxy.silence();
        friend.type("1\n");
        assertThat(terminal.once("your move").out())
                .containsSubsequence("Lost the connection", "The server is back.", "takes 1.");
        // The stall holds the move until its connection, new or old, has been silenced.
        proxy.stall();
        terminal.type("5\r").once("Sending...");
        proxy.silence();
        proxy.resume();
        friend.type("resign\n");

        assertThat(terminal.once("Play again?").out()).doesNotContain("moved on");
        Outcome watched = watcher.finish().succeeded();
        assertThat(watched.out()).containsSubsequence("Abe (X) takes 1.", "Bea (O) takes 5.", "Bea (O) wins!");
        assertThat(watched.err()).containsSubsequence("Lost the connection", "The server is back.");
    }

    @Test
    @Tag("slow")
    void halfAMoveOutlastsAStallAndOneCutOffByLeavingIsReportedAndNeverSent(RealServer server) throws IOException {
        User user = server.newUserBehind(proxy);
        Program terminal = user.startInTerminal("play", "--clock", "5m", "--name", "Cy");
        terminal.once("your move");

        terminal.type("1 ");
        proxy.stall();
        terminal.once("Lost the connection");
        proxy.resume();
        terminal.once("The server is back.");
        terminal.type("3\r").once("takes 5.");
        proxy.pointAt(Proxy.NOWHERE);
        proxy.cut();
        terminal.type("9\r").once("Sending...");
        Outcome left = terminal.type("\003").ended();
        proxy.pointAt(server.port());

        assertThat(left.exitCode()).isEqualTo(130);
        assertThat(left.out()).containsSubsequence("your move may not have been played", "To resume");
        assertThat(user.ask("play", left.gameId()).succeeded().out()).contains(" 1 | 2 | X ", " 7 | 8 | 9 ");
    }

    @Test
    void aSeekIsWithdrawnThroughSilenceAndIsNotCalledWithdrawnWhenThatFailed(RealServer server) throws IOException {
        User user = server.newUserBehind(proxy);
        Program terminal = user.startInTerminal("play", "--anyone", "--clock", "71", "--name", "Dov");
        terminal.once("Waiting for an opponent");
        proxy.silence();
        assertThat(terminal.type("\003").ended().out()).contains("Your quick match is withdrawn.");

        Program piped = user.start("play", "--anyone", "--clock", "71");
        piped.once("Looking for an opponent");
        proxy.pointAt(Proxy.NOWHERE);
        proxy.cut();
        assertThat(piped.finish().succeeded().err()).contains("may not be withdrawn", "To resume");
    }
}
