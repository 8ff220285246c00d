package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import tools.jackson.databind.JsonNode;

/** A server under a path prefix that registers nobody, is read by its players only, and gives no hints. */
@Timeout(value = 180, threadMode = ThreadMode.SEPARATE_THREAD)
class ClosedServerIT {
    private static RealServer server;

    @BeforeAll
    static void start() throws IOException {
        server = new RealServer(
                "--server.servlet.context-path=/club/games",
                "--noughts.registration=closed",
                "--noughts.reads=players",
                "--noughts.analysis.positions=false");
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void aStrangerIsAskedForNoNameButToldHowToBringAToken() throws IOException {
        User stranger = server.newUser();
        String game = UUID.randomUUID().toString();

        for (String command :
                List.of("play", "play --two", "play --name Ada", "games", "leaderboard", "account", "watch " + game)) {
            Outcome outcome = stranger.ask(command.split(" "));
            outcome.failedWith("registers nobody", "account --sign-in", "NOUGHTS_TOKEN");
            assertThat(outcome.out()).isEmpty();
        }
        stranger.with("NOUGHTS_TOKEN", "x".repeat(43)).ask("play").failedWith("the token in NOUGHTS_TOKEN");
    }

    @Test
    void aClassIsEnrolledWithTheAdminToken() throws IOException {
        User teacher = server.newUser().as(server.issue("Mr Day", false));
        String list = Files.writeString(teacher.home().resolve("class.csv"), "Eve 7b\n")
                .toString();
        String id = TournamentsIT.create(teacher, "Closed");

        assertThat(teacher.ask("tournament", "enrol", id, list).succeeded().out())
                .contains("Made 1 player");
        assertThat(teacher.ask("tournament", "enrol", id, list).succeeded().out())
                .containsPattern("Eve 7b +entered already");
    }

    @Test
    void aSavedTokenPlaysWithoutHintsAndReadsEverything() throws IOException {
        User user = server.newUser();
        String token = server.issue("Ada", false).get("token").asString();
        user.tell(token, "account", "--sign-in", "--server", server.address + "/")
                .succeeded();

        Outcome played = user.tell("help/what/HINT/1/8/7/9/n", "play").succeeded();

        assertThat(played.out())
                .contains("does not help during a game", "Ada (X) wins!")
                .doesNotContain("hint");
        for (String command : List.of("games", "leaderboard", "watch GAME", "replay GAME --analyse")) {
            String[] words = command.replace("GAME", played.gameId()).split(" ");
            assertThat(user.ask(words).succeeded().out()).contains("Ada");
        }
    }

    @Test
    void aTokenInTheEnvironmentIsNeitherSavedNorSentWhereOnlyALinkPoints() throws IOException {
        User host = server.newUser().as(server.issue("Bob", false));
        User friend = server.newUser().as(server.issue("Cy", false));
        Outcome offered = host.tell("quit", "play", "--link", "--second").succeeded();
        String link = server.address + "/games/" + offered.gameId();
        User elsewhere = friend.with("NOUGHTS_SERVER", "http://127.0.0.1:" + server.port() + "/other");

        assertThat(offered.out()).contains("/club/games/games/", link);
        elsewhere.ask("play", link).failedWith("NOUGHTS_TOKEN goes only to");
        assertThat(elsewhere
                        .tell("quit", "play", link, "--server", server.address)
                        .succeeded()
                        .err())
                .contains("noughts play " + offered.gameId() + " --server " + server.address);
        assertThat(friend.tell("resign/n", "play", link).succeeded().out()).contains("Bob (X) wins!");
        assertThat(friend.home().resolve("config")).doesNotExist();
    }

    @Test
    void anAdminCommandWithTheWrongPrefixIsToldToCheckIt() throws IOException {
        server.newUser()
                .ask("admin", "status", "--server", "http://127.0.0.1:" + server.port())
                .failedWith("path prefix");
    }

    @Test
    void theExampleBotGivenANameNeverPlaysAsThePersonInTheEnvironment() throws IOException {
        User person = server.newUser().as(server.issue("Eve", false));

        person.startExampleBot("Robot").onceItNotes("Registration is closed");
    }

    @Test
    void theExampleBotTakesAnIssuedTokenAndPlaysWhatIsArranged() throws IOException {
        JsonNode bot = server.issue("Botty", true);
        JsonNode di = server.issue("Di", false);
        User user = server.newUser().as(di);
        server.newUser().as(bot).startExampleBot().once("Botty is waiting");
        server.arrange(di, bot, "homework");

        assertThat(user.tell("1/resign/n", "play").succeeded().out()).contains("Botty [bot] (O) takes 5.");
        assertThat(user.ask("account").out()).contains("lost 1", "Token from NOUGHTS_TOKEN");
    }
}
