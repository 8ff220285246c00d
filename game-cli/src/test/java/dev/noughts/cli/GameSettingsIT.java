package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class GameSettingsIT {
    @Test
    void aSixIsExplainedUnderTheExactRuleAndPlayGoesOnFromAnOpening(RealServer server) throws IOException {
        User user = server.newUser().as(server.issue("Sixtus", false));

        Outcome played = user.tell(
                        "Six one/Six two/d1/e3/n",
                        "play",
                        "--two",
                        "--size",
                        "15x15x5",
                        "--rule",
                        "exact",
                        "--opening",
                        "A1 a3, b1b3 c1_c3 e1 d3 f1 o15")
                .succeeded();

        assertThat(played.out())
                .containsSubsequence(
                        "15x15, exactly 5 in a row, from the opening a1 a3 b1 b3 c1 c3 e1 d3 f1 o15.",
                        "That line is longer than 5, so it does not win.",
                        "Six two (O) wins!")
                .doesNotContain("Wins:");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bothClocksShowWhoeverIsToMove(RealServer server) throws IOException {
        User rival = server.newUser().as(server.issue("Tock", false));
        Program terminal = server.newUser()
                .as(server.issue("Tick", false))
                .startInTerminal("play", "--anyone", "--game-clock", "7+30");
        terminal.once("7:00 each plus 30 s a move");

        rival.start("play", "--anyone", "--game-clock", "7m+30s");
        terminal.once("your move (X ");
        terminal.type("5\r").once("Waiting for Tock (X 7:");

        assertThat(terminal.once("Waiting for Tock").out()).containsPattern("your move \\(X [67]:\\d\\d, O 7:00\\)");
    }
}
