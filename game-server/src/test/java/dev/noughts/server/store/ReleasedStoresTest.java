package dev.noughts.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Every release's data opens, whole, in this one. The recorded stores are never edited. */
class ReleasedStoresTest {
    static final Path STORES = Path.of("src/test/stores");

    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(STORES)) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDatabaseGivesTheSameAnswersAndPlayGoesOn(Path release) throws Exception {
        TestDatabase database = TestDatabase.create();
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(Files.readString(release.resolve("database.sql")));
        }
        try (Service service = Service.start(database, new MovableClock(StoreRecorder.NOW))) {
            check(service, release);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void soDoesItsDumpWhenItIsRestoredUnderARunningNode(Path release) throws Exception {
        String dump = Files.readString(release.resolve("database.sql"));
        String clean = Pattern.compile("CREATE (TABLE|PROCEDURE|FUNCTION) ([\\w.]+)")
                .matcher(dump)
                .results()
                .map(made -> "drop " + made.group(1) + " " + made.group(2) + ";")
                .collect(Collectors.joining());
        try (Service service = Service.start(TestDatabase.create(), new MovableClock(StoreRecorder.NOW))) {
            service.player().start("");
            String epoch = service.admin().get("/admin/status").text("/epoch");

            // It can lose a deadlock to the node, and then changes nothing.
            await().ignoreExceptions().until(() -> {
                new Sql(service.database()).run(clean + dump);
                return true;
            });

            await().ignoreExceptions()
                    .untilAsserted(() -> assertThat(service.admin()
                                    .get("/admin/status")
                                    .expect(200)
                                    .text("/epoch"))
                            .isNotEqualTo(epoch));
            check(service, release);
        }
    }

    @Test
    void anUpgradeGivesWayToABackupAndToThoseWhoPlayMeanwhile() throws Exception {
        TestDatabase database = TestDatabase.create();
        Sql sql = new Sql(database);
        sql.run(Files.readString(STORES.resolve("1.0.0/database.sql")));
        CompletableFuture<Service> upgraded;

        try (Connection backup = sql.holding("lock event in access share mode")) {
            upgraded = CompletableFuture.supplyAsync(() -> Service.start(database), task -> new Thread(task).start());
            await().until(() ->
                    sql.number("select count(*) from pg_locks where relation = 'event'::regclass and not granted") > 0);

            sql.run("set lock_timeout = '30s'; select from event");
            backup.rollback();
        }

        try (Service service = upgraded.join()) {
            service.anyone().get("/leaderboard").expect(200);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void soDoesItsExport(Path release) throws Exception {
        try (Service service = Service.start(TestDatabase.create(), new MovableClock(StoreRecorder.NOW))) {
            service.admin()
                    .post("/admin/import", Files.readAllBytes(release.resolve("export.ndjson")))
                    .expect(200);
            check(service, release);
        }
    }

    private static void check(Service service, Path release) throws IOException {
        Client ada = service.anyone().withToken(StoreRecorder.TOKEN);
        List<String> answers = Files.readAllLines(release.resolve("answers.ndjson"));
        assertThat(answers).isNotEmpty();
        for (String line : answers) {
            JsonNode recorded = Client.JSON.readTree(line);
            String path = recorded.get(0).asString();
            assertKept(path + " ", recorded.get(1), ada.get(path).expect(200).json());
        }

        await().untilAsserted(() -> assertThat(
                        ada.get("/leaderboard?season=1&by=rating").expect(200).at("/entries"))
                .as("season 1, in which no pair of this store met more than ten times")
                .isNotEmpty()
                .isEqualTo(ada.get("/leaderboard?by=rating").at("/entries")));

        String unfinished = ada.post("/games", "", "Idempotency-Key", "unfinished")
                .expect(200)
                .id();
        assertThat(ada.play(unfinished, 8, 7, 9).text("/result/winner")).isEqualTo("X");
        assertThat(ada.post("/games", "{'opponent':{'type':'anyone'}}")
                        .expect(200)
                        .text("/status"))
                .isEqualTo("playing");
        assertThat(service.admin().post("/admin/audit").at("/mismatches")).isEmpty();
    }

    /** A later release may add fields, and nothing else. */
    private static void assertKept(String where, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> assertKept(where + "/" + name, value, now.path(name)));
        } else if (then.isArray()) {
            assertThat(now.isArray() ? now.size() : -1).as(where).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertKept(where + "/" + i, then.get(i), now.get(i)));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }
}
