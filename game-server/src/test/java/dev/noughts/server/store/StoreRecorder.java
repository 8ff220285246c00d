package dev.noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes a small store for {@link ReleasedStoresTest}. It runs only when named: see docs/events.md. Needs pg_dump. */
class StoreRecorder {
    static final String NOW = "2026-12-25T12:00:00Z";
    static final String TOKEN = "the-token-of-ada-in-the-recorded-stores";

    /** Stands for the webhook's address. Whoever opens a store puts that of their own receiver in its place. */
    static final String RECEIVER = "http://receiver.invalid/results";

    /** How long before {@link #NOW} the recording begins. */
    static final int SECONDS = 30;

    @Test
    void recordAStore() throws Exception {
        Path folder = Files.createDirectory(ReleasedStoresTest.STORES.resolve(System.getProperty("release")));
        TestDatabase database = TestDatabase.create();
        MovableClock clock =
                new MovableClock(Instant.parse(NOW).minusSeconds(SECONDS).toString());
        Map<String, List<String>> files = new HashMap<>();
        try (Receiver receiver = new Receiver()) {
            try (Service service = Service.start(database, clock)) {
                Stage stage = new Stage(service, clock);
                fill(stage, receiver.url());
                awaitRest(service);
                askAboutEverything(stage);
                files.put(
                        "answers.ndjson",
                        stage.questions.stream()
                                .map(question -> question.lineFrom(service))
                                .toList());
                files.put(
                        "export.ndjson",
                        stage.admin.get("/admin/export").body().lines().toList());
            }
            files.put("database.sql", dump(database));
            for (var file : files.entrySet()) {
                String text = String.join("\n", file.getValue()) + "\n";
                Files.writeString(folder.resolve(file.getKey()), text.replace(receiver.url(), RECEIVER));
            }
        }
    }

    private static void fill(Stage stage, String receiver) {
        SampleOperations operations = new SampleOperations(stage, receiver);
        SampleGames games = new SampleGames(stage);
        SampleTournaments tournaments = new SampleTournaments(stage);

        games.playPlainOnes();
        games.letClocksRunOut();
        operations.startASeason();
        games.playWithOtherRules();
        games.playArrangedOnes();
        operations.voidAndBan();
        tournaments.finishASwiss();
        tournaments.haveMostLeaveARoundRobin();
        tournaments.cancelOne();
        operations.block();
        tournaments.leaveSomeUnfinished();
        games.leaveSomeUnfinished();
    }

    private static void awaitRest(Service service) {
        await().until(() -> new Sql(service.database())
                .lines("select player from view_owed_ban union select player from departure")
                .isEmpty());
        await().until(() -> service.jdbc()
                .sql("select min(position) = (select max(position) from event) from follower")
                .query(Boolean.class)
                .single());
        await().until(() -> service.admin().get("/admin/webhooks").number("/webhooks/0/backlog") == 0);
    }

    private static void askAboutEverything(Stage stage) {
        Client ada = stage.ada;
        stage.willRead(
                "/me",
                "/players?name=ADA",
                "/players/" + ada.id() + "/rating-history",
                "/games?limit=200",
                "/games?limit=2&player=" + stage.zoe.id(),
                "/leaderboard",
                "/leaderboard?period=week",
                "/leaderboard?by=rating",
                "/tournaments");
        for (String id : ada.get("/tournaments").each("/tournaments", "/id")) {
            String path = "/tournaments/" + id;
            stage.willRead(path, path + "/standings", path + "/standings?format=csv", path + "/pairings");
        }
        for (int after = 0; after < stage.admin.get("/admin/status").number("/head"); after += 200) {
            stage.willReadWith(Question.ADMIN, "/admin/events?streams=all&limit=200&after=" + after);
        }
    }

    private static List<String> dump(TestDatabase database) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                "pg_dump",
                "--inserts",
                "--no-owner",
                "--no-privileges",
                "-U",
                database.username(),
                database.jdbcUrl().replaceFirst("^jdbc:", "").replaceFirst("\\?.*", ""));
        command.environment().put("PGPASSWORD", database.password());
        Process dump = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String sql = new String(dump.getInputStream().readAllBytes(), UTF_8);
        assertThat(dump.waitFor()).isZero();
        // Lines for psql alone would stop a JDBC driver.
        return sql.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("--") && !line.startsWith("\\"))
                .toList();
    }
}
