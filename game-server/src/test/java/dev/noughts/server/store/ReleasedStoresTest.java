package dev.noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.AggregateCodec;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.web.servlet.DispatcherServlet;
import tools.jackson.databind.JsonNode;

/** Every release's data opens, whole, in this one. The recorded stores are never edited. */
@Tag("slow")
class ReleasedStoresTest {
    static final Path STORES = Path.of("src/test/stores");

    // They hold rows only while someone is connected, or work is under way.
    private static final String PASSING_TABLES = "presence.*|departure|name_scan|name_unread|view_owed_ban|.*rebuild";

    @AutoClose
    private final Receiver receiver = new Receiver();

    /** The oldest first. */
    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(STORES)) {
            return folders.sorted(comparing(
                            folder -> Version.parse(folder.getFileName().toString())))
                    .toList();
        }
    }

    @Test
    void theNewestHasEachKindOfLineEachShapeOfEventAndARowInEachTable() throws IOException {
        Path newest = releases().get(releases().size() - 1);
        Service today = Service.shared();

        Stream<String> shapes =
                today
                        .bean(DispatcherServlet.class)
                        .getWebApplicationContext()
                        .getBeanProvider(AggregateCodec.class)
                        .stream()
                        .flatMap(ReleasedStoresTest::shapesOf);
        List<JsonNode> export = lines(newest, "export.ndjson");
        assertThat(export.get(0).properties())
                .as("the count of each kind of line")
                .noneMatch(count -> count.getValue().equals(Client.JSON.valueToTree(0)));
        assertThat(export)
                .map(line -> line.path("event").asString("") + " " + line.path("revision"))
                .containsAll(shapes.toList());

        assertThat(new Sql(today.database()).lines("select tablename from pg_tables where schemaname = 'public'"))
                .filteredOn(table -> !table.matches(PASSING_TABLES))
                .isNotEmpty()
                .isSubsetOf(Pattern.compile("INSERT INTO public\\.(\\w+)")
                        .matcher(read(newest, "database.sql"))
                        .results()
                        .map(insert -> insert.group(1))
                        .collect(toSet()));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDatabaseGivesTheSameAnswersAndPlayGoesOn(Path release) throws Exception {
        TestDatabase database = TestDatabase.create();
        new Sql(database).run(read(release, "database.sql"));
        try (Service service = Service.start(database, new MovableClock(StoreRecorder.NOW))) {
            check(service, release);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void soDoesItsDumpWhenItIsRestoredUnderARunningNode(Path release) throws Exception {
        String dump = read(release, "database.sql");
        String clean = Pattern.compile("CREATE (TABLE|PROCEDURE|FUNCTION|SEQUENCE) ([\\w.]+)")
                .matcher(dump)
                .results()
                .map(made -> "drop " + made.group(1) + " " + made.group(2) + " cascade;")
                .collect(joining());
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
                    .post("/admin/import", read(release, "export.ndjson").getBytes(UTF_8))
                    .expect(200);
            check(service, release);
        }
    }

    private void check(Service service, Path release) throws IOException {
        List<JsonNode> answers = lines(release, "answers.ndjson");
        assertThat(answers).isNotEmpty();
        for (JsonNode line : answers) {
            Question question = Question.of(line);
            assertKept(question.path() + " ", line.get(1), question.answerOf(service));
        }
        Client ada = service.anyone().withToken(StoreRecorder.TOKEN);
        if (release.endsWith("1.0.0")) {
            await().untilAsserted(() -> assertThat(ada.get("/leaderboard?season=1&by=rating")
                            .expect(200)
                            .at("/entries"))
                    .as("season 1, in which no pair of this store met more than ten times")
                    .isNotEmpty()
                    .isEqualTo(ada.get("/leaderboard?by=rating").at("/entries")));
        }
        assertThat(receiver.count()).as("results that were posted again").isZero();

        playOn(ada);

        for (JsonNode webhook : lines(release, "export.ndjson")) {
            if (webhook.has("secret")) {
                assertThat(service.admin().get("/admin/export").body())
                        .contains(webhook.get("secret").asString());
                if (service.admin()
                        .get("/admin/webhooks")
                        .at("/webhooks/0/paused")
                        .asBoolean()) {
                    service.admin()
                            .post("/admin/webhooks/" + webhook.get("id").asString() + "/resume")
                            .expect(200);
                }
                await().until(() -> receiver.count() > 0);
            }
        }
        assertThat(service.admin().post("/admin/audit").at("/mismatches")).isEmpty();
    }

    private static void playOn(Client ada) {
        String unfinished = ada.post("/games", "", "Idempotency-Key", "unfinished")
                .expect(200)
                .id();
        assertThat(ada.play(unfinished, 8, 7, 9).text("/result/winner")).isEqualTo("X");

        for (JsonNode game : ada.get("/games?status=playing").at("/games")) {
            String board =
                    game.get("board").valueStream().map(JsonNode::asString).collect(joining());
            assertThat(ada.play(game.get("id").asString(), board.lastIndexOf('.') + 1)
                            .at("/moves"))
                    .as("her move and the computer's reply")
                    .hasSize(game.get("moves").size() + 2);
        }
        assertThat(ada.post("/games", "{'opponent':{'type':'anyone'}}")
                        .expect(200)
                        .text("/status"))
                .isEqualTo("playing");

        Client organiser = new Client(ada.address(), ada.token(), ada.get("/me").id(), "Ada");
        for (String id : ada.get("/tournaments?status=open").each("/tournaments", "/id")) {
            ada.post("/tournaments/" + id + "/start").expect(200);
        }
        for (String id : ada.get("/tournaments").each("/tournaments", "/id")) {
            Contest contest = new Contest(id, organiser, List.of(organiser));
            while (contest.playOn().text("/status").equals("playing")) {
                ada.post(contest.path("/next")).expect(200);
            }
        }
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

    private static Stream<String> shapesOf(AggregateCodec<?> codec) {
        return codec.revisions().entrySet().stream()
                .flatMap(type -> Stream.iterate(type.getValue(), n -> codec.reads(type.getKey(), n), n -> n + 1)
                        .map(revision -> type.getKey() + " " + revision));
    }

    private String read(Path release, String file) throws IOException {
        return Files.readString(release.resolve(file)).replace(StoreRecorder.RECEIVER, receiver.url());
    }

    private List<JsonNode> lines(Path release, String file) throws IOException {
        return read(release, file).lines().map(Client.JSON::readTree).toList();
    }
}
