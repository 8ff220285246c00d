package dev.noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Writes a small store for {@link ReleasedStoresTest}. It runs only when named: see docs/events.md. Needs pg_dump. */
class StoreRecorder {
    static final String NOW = "2026-12-25T12:00:00Z";
    static final String TOKEN = "the-token-of-ada-in-the-recorded-stores";

    private final List<String> paths = new ArrayList<>(List.of(
            "/me", "/games", "/games?limit=2", "/leaderboard", "/leaderboard?period=week", "/leaderboard?by=rating"));

    @Test
    void recordAStore() throws Exception {
        Path folder = Files.createDirectory(
                Files.createDirectories(ReleasedStoresTest.STORES).resolve(System.getProperty("release")));
        TestDatabase database = TestDatabase.create();
        try (Service service = Service.start(database, new MovableClock(NOW))) {
            Client ada = play(service);
            await().until(() -> service.jdbc()
                    .sql("select min(position) = (select max(position) from event) from follower")
                    .query(Boolean.class)
                    .single());
            List<String> answers = paths.stream()
                    .map(path -> Client.JSON.writeValueAsString(
                            List.of(path, ada.get(path).expect(200).json())))
                    .toList();
            Files.write(folder.resolve("answers.ndjson"), answers);
            Files.writeString(
                    folder.resolve("export.ndjson"),
                    service.admin().get("/admin/export").body());
        }
        Files.write(folder.resolve("database.sql"), dump(database));
    }

    private Client play(Service service) {
        Answer registered = service.anyone().post("/players", Map.of("name", "Ada", "token", TOKEN));
        Client ada = new Client(service.address(), TOKEN, registered.id(), "Ada");
        Client zoe = service.player("Zoë 👩‍🚀");
        Client leaver = service.player("Leaver");

        ada.play(ada.start(""), 1, 8, 7, 9);
        String rematch = "/games/" + ada.beat(zoe).id() + "/rematch";
        ada.post("/games/" + zoe.post(rematch).id() + "/abort").expect(200);
        zoe.post(rematch).expect(201);
        zoe.tieWith(leaver);
        leaver.alternate(ada, leaver.startWith(ada, "'size':'15x15x5','moveSeconds':600"), 113, 114);
        leaver.send("DELETE", "/me", "").expect(204);
        ada.play(ada.start("{'opponent':{'type':'guest','name':'李雷'}}"), 1, 4, 2, 5, 3);
        zoe.start("{'opponent':{'type':'anyone'}}");
        ada.play(ada.post("/games", "", "Idempotency-Key", "unfinished").id(), 1);

        for (String game : ada.get("/games").each("/games", "/id")) {
            paths.addAll(List.of("/games/" + game, "/games/" + game + "/events", "/games/" + game + "?version=1"));
        }
        for (Client player : List.of(ada, zoe, leaver)) {
            paths.addAll(List.of(
                    "/players/" + player.id(), "/games?player=" + player.id(), "/leaderboard?host=" + player.id()));
        }
        paths.addAll(List.of(
                "/players?name=ADA",
                "/players/" + ada.id() + "/versus/" + zoe.id(),
                rematch.replace("rematch", "replay")));
        return ada;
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
