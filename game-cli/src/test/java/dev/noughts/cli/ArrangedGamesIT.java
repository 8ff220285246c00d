package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(RealServer.Shared.class)
class ArrangedGamesIT {
    @Test
    void playLeadsIntoItUnlessAnotherGameIsAskedForAndOffersNoAbort(RealServer server) throws IOException {
        JsonNode pru = server.issue("Pru", false);
        User user = server.newUser().as(pru);
        server.arrange(pru, server.issue("Robo", true), "week-1");

        Outcome played = user.tell("help/what", "play").succeeded();
        Program other = user.start("play", "--second");

        assertThat(played.out())
                .containsSubsequence("Pru (X) against Robo [bot] (O).", "This game was arranged (week-1).", "resign")
                .doesNotContain("abort");
        assertThat(other.onceItNotes("A game against Robo [bot] has been arranged for you")
                        .out())
                .doesNotContain("Robo");
        assertThat(user.ask("games").out()).containsPattern("Pru +Robo \\[bot] +your move \\(arranged\\)");
        assertThat(user.ask("replay", played.gameId()).succeeded().out())
                .containsSubsequence("Pru (X) against Robo [bot] (O).", "was arranged (week-1)", "Pru (X) is to move.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void someoneWhoWaitsIsToldAndSwitchesAndIsThenLedFromOneToTheNext(RealServer server) throws IOException {
        JsonNode quy = server.issue("Quy", false);
        JsonNode rex = server.issue("Rex", false);
        Program terminal = server.newUser().as(quy).startInTerminal("play", "--anyone", "--clock", "91");
        terminal.once("Waiting for an opponent");

        server.arrange(rex, quy, "round-1");
        terminal.once("Type switch");
        terminal.type("switch\r").once("Waiting for Rex");
        terminal.type("resign\r").once("Play again?");
        server.arrange(quy, rex, "round-2");

        assertThat(terminal.once("your move").out())
                .containsSubsequence("quick match is withdrawn", "(round-1)", "wins!", "(round-2)")
                .containsOnlyOnce("Type switch");
    }
}
