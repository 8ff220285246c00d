package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Boards from a server that is too old, breaks off, or is hostile. */
class ScriptedBoardsIT {
    private static final String SEASONS = "{\"seasons\": []}";
    private static final String HEADER = "\uFEFFrank,name,id,wins,ties,losses\r\n";

    private ScriptedServer server;
    private User user;

    @BeforeEach
    void start(@TempDir Path home) throws IOException {
        server = new ScriptedServer();
        user = new User(home, Map.of("NOUGHTS_SERVER", server.address()), new ArrayList<>());
    }

    @AfterEach
    void stop() {
        user.started().forEach(Program::close);
        server.close();
    }

    @Test
    void aReleasedServerIsNotAskedForABoardThatItWouldMistake() {
        for (String flag : List.of("--season", "--bots", "--tag=cup", "--players=Ada", "--csv")) {
            server.answers(404, "{\"code\": \"not-found\", \"detail\": \"There is nothing at this address.\"}");
            user.ask("leaderboard", flag).failedWith("newer than 1.0.0");
        }
        assertThat(server.seen).extracting(ScriptedServer.Seen::route).containsOnly("/api/v1/seasons");
    }

    @Test
    void aCsvThatIsNotWholeFails() {
        server.answers(SEASONS).hangsUpAfter(HEADER + "1,Ada,a,1,0,0\r\n");
        server.answers(SEASONS).answers(HEADER + "1,Ad");
        server.answers(SEASONS).answers("{\"entries\": [], \"next\": null}\n");

        user.ask("leaderboard", "--csv").failedWith("incomplete", "cut off");
        user.ask("leaderboard", "--csv").failedWith("incomplete", "within a row");
        user.ask("leaderboard", "--csv").failedWith("not a board as CSV");
    }

    @Test
    void aCsvIsExactInAFileAndHarmlessOnATerminal() {
        String csv = HEADER + "1,小明😀\u001b[2J\u009b\u202e\r,a,1,0,0\r\n".repeat(5000);
        server.answers(SEASONS).answers(csv).answers(SEASONS).answers(csv);

        user.start("leaderboard", "--csv").finish().succeeded();
        assertThat(user.started().get(0).printed()).isEqualTo(csv);
        assertThat(user.startInTerminal("leaderboard", "--csv")
                        .ended()
                        .succeeded()
                        .out())
                .isEqualTo("rank,name,id,wins,ties,losses\n" + "1,小明😀\uFFFD[2J\uFFFD\uFFFD,a,1,0,0\n".repeat(5000));
    }
}
