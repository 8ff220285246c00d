package dev.noughts.cli;

import static dev.noughts.cli.ScriptedAnswers.ADA;
import static dev.noughts.cli.ScriptedAnswers.NO_GAMES;
import static dev.noughts.cli.ScriptedAnswers.at;
import static dev.noughts.cli.ScriptedAnswers.game;
import static dev.noughts.cli.ScriptedAnswers.waitingAfter;
import static dev.noughts.cli.json.ApiJson.MAPPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class MisbehavingServerTest {
    private static final String HOSTILE = "\\u001b[2J\\u009b\\u0007\\u202e";
    private static final String EXPORT_START = """
            {"format":"noughts-export","version":1,"players":1,"events":0,"keys":0}
            {"type":"player"}
            """;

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
    void aMoveWhoseReplyIsLostIsSentAgainWithTheSameKey() {
        server.starts(game(""));
        server.hangsUp().answers(502, "<html>").hangsUpAfter("{\"id\":").answers(game("5, 1"));

        Outcome outcome = run("5\n", "play", "--name", "Ada").succeeded();

        var moves = server.seen.stream()
                .filter(seen -> seen.route().endsWith("/moves"))
                .toList();
        assertThat(moves).hasSize(4).containsOnly(moves.get(0));
        assertThat(moves.get(0).key())
                .isNotBlank()
                .isNotEqualTo(server.seen.get(2).key());
        assertThat(outcome.out()).contains("takes 1.");
        assertThat(outcome.err()).containsOnlyOnce("Trying again");
    }

    @Test
    void otherMovesAtTheSameVersionAreALoss() {
        server.starts(waitingAfter(5));
        server.answers(waitingAfter(9)).answers(waitingAfter(9));
        server.answers(waitingAfter(9)).answers(ADA).answers(at(3, game("9, 1")));

        assertThat(run("", "play", "--name", "Ada").succeeded().out())
                .containsSubsequence("lost the last moves", "takes 1.", "your move");
    }

    @Test
    void aLateAnswerIsNoLossAndALimitedReadIsWaitedOut() {
        server.starts(waitingAfter(5));
        server.answers(game("")).answers(429, "").answers(at(3, game("5, 1")));

        assertThat(run("", "play", "--name", "Ada").succeeded().out())
                .contains("takes 1.")
                .doesNotContain("lost");
    }

    @Test
    void aRegistrationWhoseReplyIsLostKeepsItsToken() throws IOException {
        server.answers("{}").hangsUp().answers(ADA).answers(201, game("")).answers(NO_GAMES);

        run("", "play", "--name", "Ada").succeeded();

        assertThat(server.seen.get(2)).isEqualTo(server.seen.get(1));
        String token = MAPPER.readTree(server.seen.get(1).body()).get("token").stringValue();
        assertThat(folder.resolve(ServerAddress.parse(server.address()).fileName() + ".json"))
                .content()
                .contains(token);
    }

    @Test
    void escapeCodesFromAServerNeverReachTheScreen() {
        String board = """
                {"entries": [{"rank": 1, "player": %s, "wins": 1, "ties": 0, "losses": 0}], "next": null}
                """.formatted(ADA.replace("Ada", "Eve" + HOSTILE));
        server.answers(board)
                .answers(board)
                .answers(400, "{\"code\": \"invalid-request\", \"detail\": \"Eve" + HOSTILE + "\"}");

        var outcomes = List.of(run("", "leaderboard"), run("", "leaderboard", "--json"), run("", "leaderboard"));

        assertThat(outcomes)
                .allSatisfy(outcome -> assertThat(outcome.out() + outcome.err())
                        .contains("Eve")
                        .doesNotContain("\033", "\u009b", "\007", "\u202e"));
        assertThat(MAPPER.readTree(outcomes.get(1).out().getBytes(UTF_8)))
                .isEqualTo(MAPPER.readTree(board.getBytes(UTF_8)));
    }

    @Test
    void anotherKindOfServerIsRecognised() {
        server.answers("<html>").answers(404, "Not Found");

        run("", "leaderboard").failedWith("does not answer like a Noughts server");
        run("", "leaderboard").failedWith("HTTP 404");
    }

    @Test
    void aServerThatOnlyHangsUpIsGivenUpOn() {
        // A read is tried three times, and HttpClient itself may repeat each.
        server.hangsUp().hangsUp().hangsUp().hangsUp().hangsUp().hangsUp();

        run("", "leaderboard").failedWith("hung up without an answer");
    }

    @Test
    void aRedirectIsNamedAndNotFollowed() {
        server.redirectsTo(server.address() + "/elsewhere");

        run("", "leaderboard").failedWith("redirects to " + server.address() + "/elsewhere");
        assertThat(server.seen).hasSize(1);
    }

    @Test
    void anEndlessAnswerIsRefused() {
        server.answers(" ".repeat(17 << 20));

        run("", "leaderboard").failedWith("larger than 16 MB");
    }

    @ParameterizedTest
    @CsvSource({"'', did not answer in time", "'{\"entries\":', the answer stalled"})
    void silenceIsGivenUpOnBeforeAnAnswerAndWithinOne(String said, String complaint) {
        server.fallsSilentAfter(said);
        var shell = Shell.of(
                Map.of(),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream());
        var connection = new Connection(ServerAddress.parse(server.address()), shell);
        var call = new ApiCall("GET", "/leaderboard", Map.of(), BodyPublishers.noBody(), Duration.ofSeconds(2));

        assertThatThrownBy(() -> connection.sendOnce(call)).hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1,  | ''                | "version" must be a whole number
            "version": 1   | "version": 1.5    | "version" must be a whole number
            "name": "Ada"  | "name": null      | "name" must be text
            "playing"      | "paused"          | "status" must be one of its known words
            "id": "0b9f    | "id": "           | "id" must be a game's id
            [5]            | 5                 | "moves" must be a list
            [5]            | [null]            | "moves" must be a whole number
            [5]            | [5, 5]            | Square 5 cannot be claimed
            "rows": 3      | "rows": 99        | size.rows must be from 3 to 20
            """)
    void whatIsWrongWithAGameIsNamed(String right, String wrong, String why) {
        server.answers(game("5").replace(right, wrong));

        run("", "watch", "0b9f6c52-7d1e-4c3a-8f25-91a4d6e7b803").failedWith("not what a Noughts server sends", why);
    }

    @Test
    void aCutOffExportLeavesNoFileAndSparesTheLastOne() throws IOException {
        Path backup = Files.writeString(folder.resolve("backup.ndjson"), "yesterday's");
        server.answers("{}").hangsUpAfter(EXPORT_START).answers("{}").answers(EXPORT_START + "{\"type\":\"en");

        run("", "admin", "export", folder.resolve("new.ndjson").toString()).failedWith("cut off");
        run("", "admin", "export", backup.toString(), "--force").failedWith("cut off");

        assertThat(folder.toFile().list()).containsExactly("backup.ndjson");
        assertThat(backup).hasContent("yesterday's");
    }

    @Test
    void anExportIsSavedByteForByte() {
        String export =
                EXPORT_START + "{\"type\":\"player\", \"name\":\"Zoë\"}\n".repeat(5000) + "{\"type\":\"end\"}\n";
        server.answers("{}").answers(export);
        Path backup = folder.resolve("backup.ndjson");

        run("", "admin", "export", backup.toString()).succeeded();

        assertThat(backup).hasBinaryContent(export.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"''", "null", "<html>", "'{\"type\":\"end\"}'"})
    void whatIsNoExportIsNotSaved(String answer) {
        server.answers("{}").answers(answer);

        run("", "admin", "export", folder.resolve("backup.ndjson").toString()).failedWith("no backup");

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anEndlessLineIsNoExport() {
        server.answers("{}").answers("[" + "1,".repeat(1 << 20));

        run("", "admin", "export", folder.resolve("backup.ndjson").toString()).failedWith("line of over 1 MB");
    }

    @Test
    void anAuditWithAMismatchFails() {
        server.answers("{}").answers("""
                {"games": 1, "events": 9, "mismatches": [{"where": "tally of a", "detail": "2 wins, but the log has 1"}]}
                """);

        Outcome outcome = run("", "admin", "audit");

        outcome.failedWith("found mismatches");
        assertThat(outcome.out()).contains("tally of a: 2 wins, but the log has 1", "Mismatches: 1.");
    }

    @Test
    void aStoppedProjectionFailsTheStatus() {
        server.answers("""
                {"head": 9, "projections": [{"name": "boards", "position": 4, "error": "Unreadable event"}], "rebuild": {"state": "idle"}}
                """);

        run("", "admin", "status").failedWith("boards is stopped: Unreadable event");
    }

    @Test
    void theStatusGivesTheEpochAndWhatIsFailingOrWhyThereIsNone() {
        server.answers("""
                {"head": 9, "epoch": "e1", "projections": [], "rebuild": {"state": "idle"},
                 "failures": [{"name": "writer", "error": "No space left on device"}]}
                """);
        server.answers(503, "{\"code\": \"unavailable\", \"detail\": \"The database is read-only.\"}");

        Outcome failing = run("", "admin", "status");

        failing.failedWith("Failing on this node: writer.");
        assertThat(failing.out()).contains("Its epoch is e1.", "writer is failing: No space left on device");
        run("", "admin", "status").failedWith("The database is read-only.");
    }

    @Test
    void aRebuildThatHasStoppedIsNotWaitedFor() {
        String running = "{\"rebuild\": {\"state\": \"running\", \"done\": 1, \"total\": 9}}";
        server.answers("{}")
                .answers(202, running)
                .answers(running)
                .answers(running.replace("9", "9, \"error\": \"Unreadable event\""));

        run("", "admin", "rebuild").failedWith("The rebuild is stopped: Unreadable event");
    }

    private Outcome run(String input, String... arguments) {
        var environment = Map.of(
                "NOUGHTS_SERVER",
                server.address(),
                "NOUGHTS_CONFIG_DIR",
                folder.toString(),
                "NOUGHTS_ADMIN_TOKEN",
                "secret");
        return Outcome.of(environment, input.getBytes(UTF_8), arguments);
    }
}
