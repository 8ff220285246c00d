package dev.noughts.cli;

import static dev.noughts.cli.ScriptedAnswers.ADA;
import static dev.noughts.cli.ScriptedAnswers.NO_GAMES;
import static dev.noughts.cli.ScriptedAnswers.at;
import static dev.noughts.cli.ScriptedAnswers.game;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Play against a server of another time or version, and races whose order must be certain. */
@Timeout(30)
class ScriptedPlayTest {
    private static final String SEEK = game("").replace("\"playing\"", "\"waiting\"")
            .replace("\"turn\": \"X\"", "\"turn\": null")
            .replace("\"opponent\": \"computer\"", "\"opponent\": \"anyone\"")
            .replaceFirst("\"O\": \\{.*?}", "\"O\": null");

    @TempDir
    Path folder;

    private ScriptedServer server;

    @BeforeEach
    void start() throws IOException {
        server = new ScriptedServer();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theTimeLeftIsByTheServersClock() {
        server.starts(clocked("")).answers(clocked("\"now\": \"2001-01-01T11:29:01Z\","));

        assertThat(play().out()).contains("your move (30 min left)");
    }

    @Test
    void extraTimeAfterAnOutageIsShown() {
        server.starts(clocked(""))
                .answers(clocked("\"now\": \"2001-01-01T13:00:00Z\", \"graceUntil\": \"2001-01-01T13:10:59Z\","));

        Outcome outcome = play();

        assertThat(outcome.err()).contains("this move has extra time (10 min left)");
        assertThat(outcome.out()).contains("your move (10 min left)");
    }

    @Test
    void aSeekIsAttendedUnlessTheServerDoesNotKnowOfThat() {
        server.answers("{}").answers(201, ADA);
        server.answers(400, "{\"code\": \"invalid-request\", \"detail\": \"Unknown field \\\"attended\\\".\"}");
        server.answers(201, game("")).answers(NO_GAMES);

        assertThat(play("--anyone").out()).contains("your move");
        assertThat(server.seen.get(2).body()).contains("\"attended\":true");
        assertThat(server.seen.get(3).body()).contains("anyone").doesNotContain("attended");
    }

    @Test
    void anEarlierSeekThatHasJustBeenPairedIsNotCalledOff() {
        server.answers("{}").answers(201, ADA).answers(201, game(""));
        server.answers("{\"games\": [" + SEEK.replace("0b9f", "1b9f") + "]}");
        server.answers(409, "{\"code\": \"version-conflict\", \"detail\": \"It is at version 2.\"}");
        server.answers(at(2, game("")));

        assertThat(play().err()).contains("has just found an opponent", "/games/1b9f");
        assertThat(server.seen.get(4).body()).isEqualTo("{\"expectedVersion\":1}");
    }

    @Test
    void aListThatFailsDoesNotHoldAGameUp() {
        server.answers("{}").answers(201, ADA).answers(201, game("")).answers(503, "");

        Outcome outcome = play();

        assertThat(outcome.out()).contains("your move");
        assertThat(outcome.err()).contains("Could not check");
    }

    @Test
    void anExpiredJwtIsNamedAndNothingIsForgottenOrRegistered() {
        String jwt = "eyJ9." + Base64.getUrlEncoder().withoutPadding().encodeToString("{\"exp\":1}".getBytes(UTF_8))
                + "." + "s".repeat(5000);
        String refusal = "{\"code\": \"unauthenticated\", \"detail\": \"No.\"}";
        server.answers("{}")
                .answers(ADA)
                .answers(ADA.replace("}", ", \"wins\": 0, \"ties\": 0, \"losses\": 0, \"ratings\": []}"));
        run(jwt, "account --sign-in").succeeded();
        server.answers(ADA).answers(201, game("")).answers(NO_GAMES);
        server.answers(401, refusal).answers(401, refusal).answers(401, refusal).answers(ADA);

        Outcome midGame = run("5", "play");

        midGame.failedWith("Your sign-in has expired.", "To resume");
        assertThat(midGame.err()).doesNotContain("may not have been played");
        run("", "play").failedWith("has expired");
        run("", "play --name Ada").failedWith("has expired");
        assertThat(run("", "account --token").out().strip()).isEqualTo(jwt);
    }

    @Test
    void aRatingIsAskedForUntilItComesButNeverForLong() {
        String old = at(5, game("5, 1"))
                .replace("\"playing\"", "\"won\"")
                .replace("\"turn\": \"X\"", "\"result\": {\"winner\": \"X\", \"reason\": \"resignation\"}")
                .replace("\"kind\": \"computer\"", "\"kind\": \"person\"")
                .replace("\"opponent\": \"computer\"", "\"opponent\": \"link\"");
        String pending = old.replace("\"host\"", "\"ratingChanges\": null, \"host\"");
        String score = "{\"wins\": 1, \"ties\": 0, \"losses\": 0}";

        server.starts(pending)
                .answers(pending.replace("null", "{\"X\": 0, \"O\": -7}"))
                .answers(score);
        assertThat(play().out()).contains("Rating: Ada +0, Computer -7.\nWins:");

        server.answers(ADA).answers(201, old).answers(NO_GAMES).answers(old).answers(score);
        Outcome released = play();
        assertThat(released.out()).contains("wins!\nWins: Ada 1");
        assertThat(released.err()).doesNotContain("ratings");

        server.answers(ADA).answers(201, pending).answers(NO_GAMES);
        for (int answers = 0; answers < 9; answers++) {
            // It does for the score too, whichever request gets it.
            server.answers(pending.replace("\"host\"", score.replaceAll("[{}]", "") + ", \"host\""));
        }
        Outcome late = play();
        assertThat(late.out()).contains("Play again?");
        assertThat(late.err()).contains("The ratings have not changed yet");
    }

    @Test
    void aBanEndsTheGameAtThePrompt() {
        server.starts(game("")).answers(403, "{\"code\": \"banned\", \"detail\": \"You are banned.\"}");

        Outcome outcome = run("5\n6\n", "play --name Ada");

        outcome.failedWith("You are banned.");
        assertThat(outcome.out()).containsOnlyOnce("your move");
        assertThat(outcome.err()).doesNotContain("To resume");
    }

    private Outcome play(String... options) {
        return run("", "play --name Ada " + String.join(" ", options)).succeeded();
    }

    private Outcome run(String input, String command) {
        var environment = Map.of("NOUGHTS_SERVER", server.address(), "NOUGHTS_CONFIG_DIR", folder.toString());
        return Outcome.of(environment, input.getBytes(UTF_8), command.split(" ", 0));
    }

    private static String clocked(String live) {
        return game("").replace(
                        "\"host\"", live + "\"moveSeconds\": 3600, \"deadline\": \"2001-01-01T12:00:00Z\", \"host\"");
    }
}
