package dev.noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The database goes back in time under running nodes. The fault tests do the same with pg_restore and a standby. */
@Tag("slow")
class ShorterLogTest {
    private static final List<String> LOG = List.of("event", "request_key");

    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);

    @Test
    void everyNodeForgetsTheLostGamesAndPlayGoesOn() {
        try (Service one = Service.start(database);
                Service two = Service.start(database);
                Logged logged = new Logged()) {
            Client ada = one.player("Ada");
            Client bob = one.player("Bob").on(two);
            ada.beat(bob);
            String game = ada.startWith(bob, "");
            ada.move(game, 1).expect(200);
            backUp("before");
            int kept = one.admin().get("/admin/status").number("/head");
            String epoch = one.admin().get("/admin/status").text("/epoch");

            Client lostPlayer = one.player();
            lostPlayer.get("/me").expect(200);
            String lostGame = bob.beat(ada).id();
            ada.post("/games/" + ada.start("{'opponent':{'type':'anyone'}}") + "/abort")
                    .expect(200);
            bob.alternate(ada, game, 2, 3);
            int head = two.admin().get("/admin/status").number("/head");
            one.admin().get("/admin/events?epoch=" + epoch + "&after=" + head).expect(200);
            Events stream = bob.stream("/games/" + game + "/stream?after=5");
            CompletableFuture<Answer> wait = later(() -> ada.get("/games/" + game + "?after=5&wait=30"));
            CompletableFuture<Answer> feed =
                    later(() -> one.admin().get("/admin/events?wait=30&epoch=" + epoch + "&after=" + head));
            await().until(() -> heldWaits(one) == 2);

            restore("before", tables());

            assertThat(stream.rest()).isEmpty();
            assertThat(wait.join().expect(200).text("/moves")).isEqualTo("[1]");
            feed.join().refused(409, "version-conflict");
            String present = one.admin().get("/admin/status").text("/epoch");
            assertThat(two.admin().get("/admin/status").text("/epoch"))
                    .isEqualTo(present)
                    .isNotEqualTo(epoch);
            assertThat(logged.with("lost events"))
                    .hasSize(2)
                    .allMatch(line -> line.contains("positions " + (kept + 1) + " to " + head));
            two.admin().get("/admin/events?epoch=" + present + "&after=" + head).refused(409, "version-conflict");
            assertThat(two.admin().get("/admin/events?after=" + head).at("/events"))
                    .isEmpty();
            lostPlayer.get("/me").refused(401, "unauthenticated");
            ada.get("/games/" + lostGame).refused(404, "not-found");

            assertThat(bob.alternate(ada, game, 4, 2, 5, 3).text("/result/winner"))
                    .isEqualTo("X");
            try (Events mine = bob.stream("/me/stream", "Last-Event-ID", String.valueOf(head))) {
                assertThat(mine.next().text("/id"))
                        .as("it ended at a position that Bob had passed")
                        .isEqualTo(game);
            }
            assertThat(ada.play(ada.start(""), 1, 8, 7, 9).text("/result/winner"))
                    .isEqualTo("X");
            ada.start("{'opponent':{'type':'anyone'}}");
            await().until(() -> ada.get("/me").number("/wins") == 3);
            assertThat(bob.get("/me").number("/wins")).isZero();
            assertThat(mismatches(one)).isEmpty();
        }
    }

    @Test
    void soDoesANodeThatLooksOnlyWhenTheLogHasGrownPastItsOldHead() {
        try (Service service = Service.start(database)) {
            Client ada = service.player("Ada");
            Client bob = service.player("Bob");
            String game = ada.startWith(bob, "");
            backUp("before");
            ada.alternate(bob, game, 1, 2);
            bob.beat(ada);
            backUp("regrown");
            restore("before", tables());
            ada.alternate(bob, game, 5, 9);
            String epoch = service.admin().get("/admin/status").text("/epoch");

            restore("regrown", tables());

            // The cached game is at the same version, and has square 1 free.
            ada.move(game, 1).refused(409, "square-taken");
            assertThat(ada.move(game, 5).text("/moves")).isEqualTo("[1,2,5]");
            assertThat(service.admin().get("/admin/status").text("/epoch")).isNotEqualTo(epoch);
            assertThat(mismatches(service)).isEmpty();
        }
    }

    @Test
    void aWebhookGetsTheResultsThatTakeTheLostOnesPositions() {
        try (Service service = Service.start(database);
                Receiver receiver = new Receiver()) {
            Client ada = service.player();
            Client bob = service.player();
            String game = ada.startWith(bob, "");
            List<String> withoutWebhooks = new ArrayList<>(tables());
            withoutWebhooks.remove("webhook");
            receiver.subscribe(service.admin());
            backUp("before");
            ada.post("/games/" + game + "/resign").expect(200);
            await().until(() -> receiver.count() == 1);

            restore("before", tables());
            bob.post("/games/" + game + "/resign").expect(200);
            await().until(() -> receiver.count() == 2
                    && service.admin().get("/admin/status").number("/webhooks/0/backlog") == 0);
            restore("before", withoutWebhooks);
            await().until(() -> sql.number("select position from webhook") == 2);
            ada.alternate(bob, game, 1, 4, 2, 5, 3);
            await().until(() -> receiver.count() == 3);

            assertThat(receiver.posts())
                    .extracting(post -> post.json().at("/data/position").asInt())
                    .containsExactly(3, 3, 8);
            assertThat(receiver.posts()).extracting(Receiver.Post::id).doesNotHaveDuplicates();
        }
    }

    @Test
    void theEpochOutlastsAnEraThatLosesNothingButNotAnImport() {
        try (Service service = Service.start(database)) {
            String empty = service.admin().get("/admin/events").text("/epoch");
            service.admin()
                    .post(
                            "/admin/import",
                            Service.shared().admin().get("/admin/export").body().getBytes(UTF_8))
                    .expect(200);
            String epoch = service.admin().get("/admin/events").text("/epoch");
            Client ada = service.player();
            String game = ada.start("");

            restore("nothing", List.of());

            ada.play(game, 1);
            assertThat(service.admin().get("/admin/status").text("/epoch"))
                    .isEqualTo(epoch)
                    .isNotEqualTo(empty);
        }
    }

    /** The state in which a plain pg_restore leaves the table until its last steps. */
    @Test
    void inTheMiddleOfARestoreNoTokenIsUnknownAndNoNameIsFree() {
        try (Service service = Service.start(database)) {
            Client ada = service.player("Ada");
            sql.run("drop index player_name; create table dumped as table player; delete from player");

            await().until(() -> ada.get("/me").status() == 503);
            service.anyone().post("/players", "{'name':'Ada'}").refused(503, "unavailable");
            service.admin().get("/admin/keys").refused(503, "unavailable");

            sql.run(
                    "insert into player table dumped; create unique index player_name on player (name_key) where host is null");
            assertThat(ada.get("/me").text("/name")).isEqualTo("Ada");
        }
    }

    @Test
    void norIsAGameGoneBeforeTheRestoreIsOver() {
        try (Service service = Service.start(database)) {
            String game = "/games/" + service.player().start("");
            sql.run("alter table event drop constraint event_pkey");

            await().until(() -> service.anyone().get(game).body().contains("being restored"));
            service.anyone().get(game).refused(503, "unavailable");
            service.admin().get("//actuator/health").expect(503);

            sql.run("alter table event add primary key (position)");
            await().until(() -> service.anyone().get(game).status() == 200);
        }
    }

    /** It left the followers where they were, with all that they had derived from the lost events. */
    @Test
    void whatTheFirstReleaseLeftBeyondTheLogMendsItself() {
        Client ada;
        String stranded;
        String ghost;
        try (Service service = Service.start(database)) {
            ada = service.player("Ada");
            stranded = ada.start("");
            backUp("before");
            ghost = ada.play(ada.start(""), 1).id();
            ada.play(stranded, 1, 8, 7, 9);
            await().until(() ->
                    sql.number("select max(position) from event") == sql.number("select min(position) from follower"));
        }
        restore("before", LOG);

        try (Service service = Service.start(database)) {
            await().until(() -> mismatches(service).isEmpty());

            ada.on(service).get("/games/" + ghost).refused(404, "not-found");
            assertThat(ada.on(service).get("/me").number("/wins")).isZero();
            assertThat(ada.on(service).play(stranded, 1).at("/moves")).hasSize(2);
        }
    }

    private static List<String> mismatches(Service service) {
        return service.admin().post("/admin/audit").expect(200).each("/mismatches", "/detail");
    }

    private static int heldWaits(Service service) {
        return service.bean(Waits.class).held();
    }

    private static CompletableFuture<Answer> later(Supplier<Answer> request) {
        return CompletableFuture.supplyAsync(request, task -> new Thread(task).start());
    }

    private List<String> tables() {
        return sql.lines("select tablename from pg_tables where schemaname = 'public'");
    }

    private void backUp(String name) {
        sql.run("begin isolation level repeatable read; create schema " + name + ";"
                + tables().stream()
                        .map(table -> "create table " + name + "." + table + " as table " + table)
                        .collect(Collectors.joining(";"))
                + "; commit");
    }

    // It takes every lock at once or tries again, where a deadlock would pick a victim at random.
    private void restore(String name, List<String> tables) {
        String all = String.join(", ", tables());
        String rows = tables.stream()
                .map(table -> "truncate " + table + "; insert into " + table + " table " + name + "." + table + ";")
                .collect(Collectors.joining());
        await().ignoreExceptions()
                .untilAsserted(() -> sql.run("begin; set lock_timeout = '300ms'; lock " + all + ";" + rows
                        + "alter table event drop constraint event_pkey, add primary key (position); commit"));
    }
}
