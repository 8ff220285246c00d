package dev.noughts.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReadmeTest {
    private static final Pattern WALK_THROUGH = Pattern.compile("(?s)```sh\n(API=.*?)```");

    @Test
    void theCurlWalkThroughWinsAGameReplaysItAndFindsTheWinnerOnTheLeaderboard() throws Exception {
        try (Service service = Service.start(TestDatabase.create())) {
            String output = walkThrough("README.md", service);
            List<JsonNode> answers = Client.JSON
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(output)
                    .readAll();
            assertThat(answers).hasSize(6);
            assertThat(answers.get(3).at("/result/winner").asString()).isEqualTo("X");
            assertThat(answers.get(4).at("/frames/8/game")).isEqualTo(answers.get(3));
            assertThat(answers.get(5).at("/entries/0/player/name").asString()).isEqualTo("Ada");
        }
    }

    @Test
    void theTournamentWalkThroughFollowsOneToItsEndAndPrintsItsTable() throws Exception {
        assertThat(walkThrough("docs/tournaments.md", Service.shared()))
                .containsSubsequence("RoundStarted", "TournamentFinished", "rank,name", "Computer (expert)");
    }

    private static String walkThrough(String page, Service service) throws Exception {
        Matcher block = WALK_THROUGH.matcher(Files.readString(Path.of("..", page)));
        assertThat(block.find()).isTrue();
        Process shell = new ProcessBuilder(
                        "sh", "-ec", block.group(1).replace("http://127.0.0.1:8080", service.address()))
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        return output;
    }
}
