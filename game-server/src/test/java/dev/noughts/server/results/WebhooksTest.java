package dev.noughts.server.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Receiver.Post;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebhooksTest {
    private static final Service SERVICE = Service.start(TestDatabase.create());

    private final Client admin = SERVICE.admin();
    private final Sql sql = new Sql(SERVICE.database());
    private final Client ada = SERVICE.player();
    private final Client bob = SERVICE.player();
    private final Receiver receiver = new Receiver();

    @AfterEach
    void removeWebhooks() {
        sql.run("delete from webhook");
        receiver.close();
    }

    @AfterAll
    static void stop() {
        SERVICE.close();
    }

    @Test
    void eachLaterResultIsPostedSignedAsTheFeedHasIt() {
        ada.beat(bob);
        int start = admin.get("/admin/status").number("/head");
        String id = receiver.subscribe(admin);

        Answer won = SERVICE.player("Zoë 棋").beat(bob);
        String aborted = abortedGame();

        assertThat(receiver.gamesUpTo(aborted)).containsExactly(won.id(), aborted);
        Post post = receiver.posts().get(0);
        assertThat(post.headers().getFirst("Content-Type")).isEqualTo("application/json");
        assertThat(post.json().path("type").asString()).isEqualTo("game.finished");
        assertThat(post.json().path("timestamp")).isEqualTo(won.at("/updatedAt"));
        assertThat(post.json().path("data"))
                .isEqualTo(admin.get("/admin/results?after=" + start).at("/results/0"));
        assertThat(post.id())
                .doesNotContain(".")
                .isNotEqualTo(receiver.posts().get(1).id());
        await().untilAsserted(() -> assertThat(list().text("/webhooks"))
                .isEqualTo("[{'id':'%s','url':'%s','paused':false,'backlog':0,'lastError':null}]", id, receiver.url()));
    }

    @Test
    void aFailingReceiverIsShownLoggedOnceAndLaterGetsAllInOrder() {
        receiver.answer(number -> number == 1 ? 500 : 307);
        try (Logged logged = new Logged()) {
            String id = receiver.subscribe(admin);
            List<String> games = List.of(abortedGame(), abortedGame(), abortedGame());

            await().until(() -> String.valueOf(lastError()).contains("307, and redirects are not followed"));
            Answer status = admin.get("/admin/status");
            assertThat(status.number("/webhooks/0/backlog")).isEqualTo(3);
            assertThat(status.text("/webhooks/0/lastError")).contains("307");
            admin.get("//actuator/health").expect(200);
            List<Post> failed = receiver.posts();
            assertThat(failed).extracting(Post::id).containsOnly(failed.get(0).id());

            receiver.answer(number -> 200);

            assertThat(receiver.gamesUpTo(games.get(2))).endsWith(games.get(0), games.get(1), games.get(2));
            assertThat(receiver.posts()).extracting(Post::path).containsOnly("/results");
            assertThat(lastError()).isNull();
            assertThat(logged.with(id))
                    .satisfiesExactly(
                            line -> assertThat(line).contains("failed", "500"),
                            line -> assertThat(line).contains("works again"));
        }
    }

    @Test
    void theWaitAfterAFailureGrowsToAMinuteAndResumingEndsIt() {
        receiver.answer(number -> 503);
        String id = receiver.subscribe(admin);
        sql.run("update webhook set failures = 100000");
        String game = abortedGame();
        await().until(() -> lastError() != null);
        assertThat(sql.number("select ceil(extract(epoch from retry_at - claimed_at)) from webhook"))
                .isBetween(45L, 70L);
        receiver.answer(number -> 200);

        Answer resumed = admin.post("/admin/webhooks/" + id + "/resume").expect(200);

        assertThat(resumed.id()).isEqualTo(id);
        assertThat(sql.lines("select retry_at from webhook")).containsOnlyNulls();
        await().until(() -> receiver.count() > 1);
        assertThat(receiver.gamesUpTo(game)).containsExactly(game, game);
    }

    @Test
    void moreSilentReceiversThanPooledConnectionsHoldUpNeitherPlayNorAnotherReceiver() {
        try (Receiver silent = new Receiver()) {
            silent.answer(number -> Receiver.SILENCE);
            IntStream.range(0, 15).forEach(number -> silent.subscribe(admin));
            receiver.subscribe(admin);
            String first = abortedGame();
            await().until(() -> silent.count() >= 15);

            String second = ada.beat(bob).id();

            assertThat(receiver.gamesUpTo(second)).containsExactly(first, second);
            assertThat(sql.number("select count(last_error) from webhook"))
                    .as("they are still being waited for")
                    .isZero();
            assertThat(list().number("/webhooks/0/backlog")).isEqualTo(2);
        }
    }

    @Test
    void nothingIsSentUntilTheLogIsConfirmed() throws SQLException {
        String id = receiver.subscribe(admin);
        sql.run("update webhook set paused = true, owner = null");
        String game = abortedGame();

        // A confirmation waits for this lock as it would for a standby.
        try (Connection unused = sql.holding("select lock_log()")) {
            sql.run("update webhook set paused = false where id = '" + id + "'");
            await().until(() -> sql.number("""
                    select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory'
                    """) > 0);
            assertThat(receiver.posts()).isEmpty();
        }

        assertThat(receiver.gamesUpTo(game)).containsExactly(game);
    }

    @Test
    void aNodeThatIsStillConnectedButRenewsNothingLosesItsClaim() throws SQLException {
        receiver.subscribe(admin);
        try (Connection frozen = SERVICE.database().connect()) {
            frozen.setClientInfo("ApplicationName", "frozen");
            sql.run("update webhook set owner = 'frozen', claimed_at = now() - interval '4 s'");

            String game = abortedGame();

            assertThat(receiver.gamesUpTo(game)).containsExactly(game);
        }
    }

    @Test
    void aRebuildSendsNothingAgainAndARemovedWebhookNothingMore() {
        try (Receiver removed = new Receiver()) {
            String id = removed.subscribe(admin);
            receiver.subscribe(admin);
            String before = ada.beat(bob).id();
            removed.gamesUpTo(before);

            SERVICE.rebuild();
            admin.send("DELETE", "/admin/webhooks/" + id, "").expect(204);
            String after = ada.beat(bob).id();

            assertThat(receiver.gamesUpTo(after)).containsExactly(before, after);
            await().until(() -> Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> thread.getName().contains(id)));
            assertThat(removed.posts()).hasSize(1);
            admin.send("DELETE", "/admin/webhooks/" + id, "").refused(404, "not-found");
            admin.post("/admin/webhooks/nonsense/resume").refused(404, "not-found");
        }
    }

    @Test
    void anImportedWebhookWaitsToBeResumedAndThenSendsOnlyWhatWasUnsent() {
        receiver.answer(number -> number == 1 ? 200 : Receiver.SILENCE);
        String id = receiver.subscribe(admin);
        String sent = abortedGame();
        String unsent = abortedGame();
        receiver.gamesUpTo(unsent);
        byte[] export = admin.get("/admin/export").body().getBytes(UTF_8);
        admin.send("DELETE", "/admin/webhooks/" + id, "").expect(204);
        receiver.answer(number -> 200);

        try (Service copy = Service.start(TestDatabase.create());
                Receiver local = new Receiver()) {
            local.subscribe(copy.admin());
            copy.admin().post("/admin/import", export).expect(200);
            String later = ada.on(copy).beat(bob.on(copy)).id();
            assertThat(local.gamesUpTo(later)).containsExactly(later);
            assertThat(receiver.count()).isEqualTo(2);

            copy.admin().post("/admin/webhooks/" + id + "/resume").expect(200);

            assertThat(receiver.gamesUpTo(later)).containsExactly(sent, unsent, unsent, later);
            assertThat(receiver.posts().get(2).id())
                    .isEqualTo(receiver.posts().get(1).id());
        }
    }

    @Test
    void credentialsInTheAddressAreSentButNeitherShownNorLogged() {
        receiver.answer(number -> 401);
        try (Logged logged = new Logged()) {
            receiver.subscribe(admin, receiver.url().replace("//", "//site:hunter2%40@") + "?to=a@b");
            abortedGame();
            await().until(() -> lastError() != null);

            assertThat(lastError()).isEqualTo("The receiver answered 401");
            assertThat(receiver.posts().get(0).headers().getFirst("Authorization"))
                    .isEqualTo("Basic " + Base64.getEncoder().encodeToString("site:hunter2@".getBytes(UTF_8)));
            assertThat(list().text("/webhooks/0/url")).isEqualTo(receiver.url().replace("//", "//***@") + "?to=a@b");
            assertThat(logged.with("hunter2")).isEmpty();
        }
    }

    @Test
    void aRepeatedRequestAddsOneWebhook() {
        Answer first = add(receiver.url(), "Idempotency-Key", "once").expect(201);

        assertThat(add(receiver.url(), "Idempotency-Key", "once").expect(200).json())
                .isEqualTo(first.json());
        add(receiver.url() + "/other", "Idempotency-Key", "once").refused(422, "idempotency-key-reused");
        assertThat(list().at("/webhooks")).hasSize(1);
    }

    @Test
    void aBadAddressOrOneWebhookTooManyIsRefused() {
        Map.of(
                        receiver.url().replace("http", "ftp"),
                        "http://",
                        "/results",
                        "http://",
                        "http:///results",
                        "needs a host",
                        "http://127.0.0.1:70000/",
                        "port",
                        receiver.url() + "/a b",
                        "malformed",
                        receiver.url() + "\0/",
                        "malformed",
                        receiver.url() + "/" + "x".repeat(2000),
                        "2000")
                .forEach((url, cause) ->
                        assertThat(add(url).refused(400, "invalid-request")).contains(cause));
        assertThat(admin.post("/admin/webhooks", "{'url':'" + receiver.url() + "\\ud800'}")
                        .refused(400, "invalid-request"))
                .contains("surrogate");

        assertThat(Together.outcomes(55, number -> add(receiver.url())))
                .isEqualTo(Map.of("201", 50L, "400 invalid-request", 5L));
    }

    private Answer add(String url, String... headers) {
        return admin.post("/admin/webhooks", Map.of("url", url), headers);
    }

    private Answer list() {
        return admin.get("/admin/webhooks").expect(200);
    }

    private String lastError() {
        return list().text("/webhooks/0/lastError");
    }

    private String abortedGame() {
        return ada.post("/games/" + ada.start("{'opponent':{'type':'link'}}") + "/abort")
                .expect(200)
                .id();
    }
}
