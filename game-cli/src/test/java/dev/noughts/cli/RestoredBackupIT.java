package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@EnabledOnOs(OS.LINUX)
@ExtendWith(RealServer.Shared.class)
@Tag("slow")
class RestoredBackupIT {
    private static final String LOST_MOVES = "The server has lost the last moves.";

    @Test
    void playersAndAWatcherGoOnFromWhatIsLeftThoughOnePlayerWasLost(RealServer server) throws IOException {
        Program host = server.newUser().start("play", "--link", "--name", "Uma").type("1\n");
        String game = host.once("/games/").gameId();
        server.backup("save");
        Program watcher = server.newUser().start("watch", game);
        Program friend = server.newUser().start("play", game, "--name", "Vic");
        watcher.once("takes 1.");
        friend.once("Vic (O), your move");

        server.backup("restore");
        host.once(LOST_MOVES);
        watcher.once(LOST_MOVES);
        // A pipe's prompt does not give way, so the loss shows when this move is refused.
        friend.type("9\n1\n2\nn\n");
        host.type("4\n5\n6\nn\n");

        assertThat(host.finish().succeeded().out()).containsOnlyOnce(LOST_MOVES).contains("Uma (X) wins!");
        assertThat(friend.finish().succeeded().err()).contains("Vic is registered afresh");
        assertThat(watcher.finish().succeeded().out())
                .containsOnlyOnce(LOST_MOVES)
                .containsSubsequence(
                        LOST_MOVES, "Vic (O) joins.", "Uma (X) takes 4.", "Vic (O) takes 1.", "Uma (X) wins!");
    }

    @Test
    void inATerminalThePromptGivesWayToALossAndALostGameEndsWithAdvice(RealServer server) throws IOException {
        Program terminal = server.newUser().startInTerminal("play", "--name", "Wes");
        terminal.once("your move");
        server.backup("save");
        terminal.type("1\r").once("takes 5.");
        Program latecomer = server.newUser().start("play", "--link", "--name", "Xia");
        latecomer.once("/games/");

        server.backup("restore");

        terminal.once(LOST_MOVES);
        terminal.type("5\r").once("takes 1.");
        Outcome gone = latecomer.ended();
        gone.failedWith("The server has lost this game.", "noughts play");
        assertThat(gone.out() + gone.err()).doesNotContain("To resume");
    }

    @Test
    void theExampleBotComesBackThoughItsPlayerWasLost(RealServer server) throws IOException {
        server.backup("save");
        Program bot = server.newUser().startExampleBot("Yann");
        String greeting = "Yann is waiting for invitations at " + server.address + "\n";
        bot.once(greeting);

        server.backup("restore");

        bot.once(greeting + greeting);
        assertThat(server.newUser()
                        .pipe("1", "play", "--invite", "Yann", "--name", "Zed")
                        .succeeded()
                        .out())
                .contains("Yann [bot] (O) takes 5.");
    }
}
