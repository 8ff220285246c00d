package dev.noughts.server.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs examples/bot.py against the real service. */
class ExampleBotTest {
    private final String name = "Bot " + UUID.randomUUID().toString().substring(0, 13);
    private final Client ada = Service.shared().player();

    @TempDir
    Path home;

    private Line line;
    private Process bot;

    @BeforeAll
    static void needsPython() throws InterruptedException {
        assumeTrue(hasPython(), "The example bot needs python3, version 3.9 or newer, on the PATH");
    }

    @BeforeEach
    void connect() throws IOException {
        line = new Line(ada.address());
        startBot();
    }

    @AfterEach
    void disconnect() throws IOException, InterruptedException {
        bot.destroyForcibly().waitFor();
        line.close();
    }

    @Test
    void itAcceptsAnInvitationAndPlaysToTheEnd() {
        String game = invite();

        Answer end = ada.play(game, 1, 3, 7);

        assertThat(end.text("/moves")).isEqualTo("[1,5,3,2,7,4]");
        assertThat(ada.play(game, 9).text("/result")).isEqualTo("{'winner':'O','reason':'line','line':[4,5,6]}");
        awaitOutput("Game " + game + " is over: line, winner O");
    }

    @Test
    void itIsMarkedAsABotAndPlaysAGameThatIsArrangedForIt() {
        Answer player = ada.get("/players?name=" + name.replace(" ", "%20"));
        String game = Service.shared()
                .admin()
                .post("/admin/games", Map.of("X", player.id(), "O", ada.id()))
                .id();

        assertThat(player.text("/bot")).isEqualTo("true");
        assertThat(ada.get("/games/" + game + "?after=2&wait=30").text("/moves"))
                .isEqualTo("[5]");
    }

    @Test
    void whenAnAnswerIsLostItSendsTheMoveAgainWithTheSameKey() {
        String game = invite();
        line.loseTheAnswerToTheNextMove();

        assertThat(ada.play(game, 1, 3).text("/moves")).isEqualTo("[1,5,3,2]");

        assertThat(line.moves()).hasSize(3);
        assertThat(line.moves().get(0))
                .contains("Idempotency-Key: ")
                .isEqualTo(line.moves().get(1))
                .isNotEqualTo(line.moves().get(2));
    }

    @Test
    void afterACutItPlaysOnAndLearnsOfAGameThatEndedMeanwhile() throws IOException {
        String continued = invite();
        String ended = invite();

        line.cut();
        ada.move(continued, 1).expect(200);
        ada.post("/games/" + ended + "/resign").expect(200);
        line.mend();

        assertThat(ada.get("/games/" + continued + "?after=3&wait=30").text("/moves"))
                .isEqualTo("[1,5]");
        awaitOutput("Game " + ended + " is over: resignation, winner O");
    }

    @Test
    void afterARestartItIsTheSamePlayerAndMakesTheMoveItOwes() throws IOException, InterruptedException {
        String game = invite();

        bot.destroyForcibly().waitFor();
        ada.move(game, 1).expect(200);
        startBot();

        assertThat(ada.get("/games/" + game + "?after=3&wait=30").text("/moves"))
                .isEqualTo("[1,5]");
    }

    private String invite() {
        return ada.post("/games?wait=30", Map.of("opponent", Map.of("type", "player", "name", name)))
                .expect(201)
                .id();
    }

    private void startBot() throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        "python3", "-u", "../examples/bot.py", name, "--server", line.address())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output").toFile());
        command.environment().putAll(Map.of("HOME", home.toString(), "USERPROFILE", home.toString(), "no_proxy", "*"));
        command.environment().remove("NOUGHTS_TOKEN");
        bot = command.start();
        awaitOutput(name + " is waiting for invitations");
    }

    private void awaitOutput(String text) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() ->
                        assertThat(Files.readString(home.resolve("output"))).contains(text));
    }

    private static boolean hasPython() throws InterruptedException {
        try {
            return new ProcessBuilder("python3", "-c", "import sys; sys.exit(sys.version_info < (3, 9))")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException e) {
            return false;
        }
    }
}
