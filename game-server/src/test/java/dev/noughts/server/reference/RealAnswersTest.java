package dev.noughts.server.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Calls every route, and holds what it answers against the OpenAPI document. */
class RealAnswersTest {
    private static final String LINK = "{'opponent':{'type':'link'}}";
    private static final String KEY = "Idempotency-Key";

    private final Conformance document = new Conformance();

    @Test
    void everyDocumentedSuccessHappensAndFitsItsSchema() {
        // A store of its own: an import needs an empty one, and a rebuild would disturb other tests.
        try (Service service = Service.start(TestDatabase.create())) {
            Client admin = service.admin();
            byte[] export = ok(admin.get("/admin/export")).body().getBytes(UTF_8);
            ok(admin.post("/admin/import", export));

            register(service.anyone());
            Client ada = service.player("Ada");
            Client bob = service.player("Bob");
            startEveryKindOfGame(bob, ada);
            read(ada, playToEveryEnding(ada, bob));
            rank(ada, bob);
            serveAnApplication(admin, ada);
            holdATournament(admin, List.of(ada, bob, service.player(), service.player()));
            keepPlayFair(admin, ada, service.player("Cheat"));
            operate(admin, bob);
            document.check("409 store-not-empty", admin.post("/admin/import", export));
            leave(ada);
        }
        assertThat(document.unseen()).isEmpty();
    }

    @Test
    void refusalsFitTheSchemaAndAreListedOnTheirRoutes() {
        Client ada = Service.shared().player();
        Client bob = Service.shared().player();
        String id = ada.start(LINK);
        String game = "/games/" + id;

        document.check("400 invalid-request", ada.post(game + "/moves", "{'square':5.5}"));
        document.check("401 unauthenticated", ada.withToken(null).move(id, 1));
        document.check("401 unauthenticated", ada.get("/admin/status"));
        document.check("403 not-a-player", bob.move(id, 1));
        document.check("404 not-found", ada.get("/games/" + UUID.randomUUID()));
        document.check("404 not-found", ada.get("/leaderboard?around=" + ada.id()));
        document.check("404 not-found", ada.post("/games", "{'opponent':{'type':'player','name':'Nobody at all'}}"));
        document.check("409 name-taken", bob.send("PATCH", "/me", Map.of("name", ada.name())));
        document.check("409 game-not-started", ada.post(game + "/resign"));
        document.check("409 already-seated", ada.post(game + "/join"));
        ok(bob.post(game + "/join"));
        document.check("409 seat-taken", Service.shared().player().post(game + "/join"));
        document.check("409 not-your-turn", bob.move(id, 1));
        document.check("422 square-off-board", ada.move(id, 10));
        ok(ada.move(id, 1, KEY, "opening"));
        document.check("422 idempotency-key-reused", ada.move(id, 2, KEY, "opening"));
        document.check("409 square-taken", bob.move(id, 1));
        document.check("409 version-conflict", bob.post(game + "/moves", "{'square':2,'expectedVersion':1}"));
        document.check("409 version-conflict", bob.get(game + "/stream?after=99"));
        ok(bob.move(id, 2));
        document.check("409 too-late-to-abort", ada.post(game + "/abort"));
        document.check("409 game-not-over", ada.post(game + "/rematch"));
        document.check("409 game-not-over", ada.get(game + "/analysis"));
        document.check("409 game-over", ada.post("/analysis", "{'moves':[1,4,2,5,3]}"));
        document.check("413 too-large", ada.post("/games", " ".repeat(20_000)));

        String quickMatch = "{'opponent':{'type':'anyone'},'moveSeconds':4321}";
        ada.start(quickMatch);
        document.check("409 already-waiting", ada.post("/games", quickMatch));
    }

    private void register(Client anyone) {
        Map<String, String> own =
                Map.of("name", "Cleo", "token", UUID.randomUUID().toString());
        document.check("201", anyone.post("/players", own));
        ok(anyone.post("/players", own));
        ok(anyone.get("/players?name=cleo"));
    }

    private void startEveryKindOfGame(Client host, Client other) {
        Document.OPERATIONS
                .get("POST /games")
                .requiredAt("/requestBody/content/application~1json/examples")
                .forEach(example -> document.check("201", host.post("/games?wait=0", example.get("value"))));
        ok(other.post("/games", "{'opponent':{'type':'anyone'}}"));
    }

    private List<String> playToEveryEnding(Client ada, Client bob) {
        String resigned = ada.start(LINK);
        ok(bob.post("/games/" + resigned + "/join"));
        ok(ada.move(resigned, 5));
        ok(bob.post("/games/" + resigned + "/resign"));
        String rematch = "/games/" + resigned + "/rematch";
        String aborted = document.check("201", ada.post(rematch)).id();
        ok(ada.post(rematch));
        ok(bob.post("/games/" + aborted + "/abort"));
        document.check("201", ada.post(rematch));
        return List.of(
                resigned, aborted, ok(ada.beat(bob)).id(), ok(ada.tieWith(bob)).id());
    }

    private void read(Client reader, List<String> finishedGames) {
        for (String id : finishedGames) {
            String game = "/games/" + id;
            int version = ok(reader.get(game + "?after=0&wait=0")).number("/version");
            for (String view : List.of("?version=1", "/events?after=0", "/replay", "/analysis", "/record?format=sgf")) {
                ok(reader.get(game + view));
            }
            try (Events stream = reader.stream(game + "/stream")) {
                document.checkStream("GET /games/{id}/stream", stream.rest());
            }
            document.check("204", reader.get(game + "/stream?after=" + version));
        }
        try (Events stream = reader.stream("/me/stream")) {
            document.checkStream("GET /me/stream", List.of(stream.next()));
        }
        ok(reader.post("/analysis", "{'moves':[1,2]}"));
        ok(reader.post("/analysis/game", "{'moves':[1,2]}"));
        ok(reader.post("/records?size=15x15x5&rule=exact", "h8 i9 #W\nh8 i9\nh8 h8"));
        ok(reader.post("/records/convert?format=psq", "{'moves':[1,2]}"));
    }

    private void rank(Client ada, Client bob) {
        await().until(() -> ada.get("/me").number("/ties") == 1);
        assertThat(ok(ada.get("/me")).at("/ratings")).isNotEmpty();
        ok(ada.get("/players/computer-expert"));
        ok(ada.get("/players/" + ada.id() + "/versus/" + bob.id()));
        ok(ada.get("/leaderboard?host=" + bob.id()));
        for (String board : List.of("limit=1", "period=week", "by=rating&size=3x3x3", "around=" + bob.id())) {
            assertThat(ok(ada.get("/leaderboard?" + board)).at("/entries")).isNotEmpty();
        }
        String next = ok(ada.get("/games?limit=1")).text("/next");
        assertThat(ok(ada.get("/games?status=won&player=" + bob.id() + "&cursor=" + next))
                        .at("/games"))
                .isNotEmpty();
    }

    private void serveAnApplication(Client admin, Client opponent) {
        String key = createTwice(admin, "/admin/keys", "{'name':'site','scopes':['games']}");
        ok(admin.get("/admin/keys"));
        document.check("204", admin.send("DELETE", "/admin/keys/" + key, ""));

        String user = createTwice(admin, "/admin/players", "{'externalId':'user-17','name':'Ada','bot':true}");
        assertThat(ok(admin.get("/admin/players?search=ada&limit=1")).at("/players"))
                .isNotEmpty();
        ok(admin.get("/admin/players?externalId=user-17"));

        String game = createTwice(admin, "/admin/games", Map.of("X", user, "O", opponent.id(), "tag", "week-1"));
        ok(admin.post("/admin/games/" + game + "/abort"));
        document.check("409 game-over", admin.post("/admin/games/" + game + "/abort"));
        read(opponent, List.of(game));
        assertThat(ok(admin.get("/admin/results?after=0&limit=200&wait=0")).body())
                .contains("user-17");

        String webhook = "/admin/webhooks/"
                + createTwice(admin, "/admin/webhooks", Map.of("url", admin.address() + "/no-receiver"));
        ok(admin.get("/admin/webhooks"));
        ok(admin.get("/admin/status"));
        ok(admin.post(webhook + "/resume"));
        document.check("204", admin.send("DELETE", webhook, ""));
    }

    private void holdATournament(Client admin, List<Client> players) {
        Client ada = players.get(0);
        String id = createTwice(ada, "/tournaments", "{'name':'Cup','pace':'manual','computers':['random']}");
        String cup = "/tournaments/" + id;
        document.check("409 too-few-players", ada.post(cup + "/start"));
        document.check("409 tournament-not-started", ada.post(cup + "/next"));
        players.forEach(player -> ok(player.post(cup + "/join")));
        ok(admin.post(cup + "/start"));
        document.check("409 round-not-over", ada.post(cup + "/next"));
        document.check("409 tournament-started", ada.post(cup + "/start"));
        ok(players.get(2).post(cup + "/withdraw"));
        ok(admin.send("DELETE", cup + "/players/" + players.get(3).id(), ""));
        new Contest(id, ada, players).playOn();
        ok(ada.post(cup + "/next"));
        int version = ok(ada.post(cup + "/cancel")).number("/version");
        document.check("409 tournament-over", ada.post(cup + "/cancel"));

        for (String view : List.of("?after=0&wait=0", "/standings", "/standings?format=csv", "/pairings", "/events")) {
            ok(ada.get(cup + view));
        }
        try (Events stream = ada.stream(cup + "/stream")) {
            document.checkStream("GET /tournaments/{id}/stream", stream.rest());
        }
        document.check("204", ada.get(cup + "/stream?after=" + version));
        createTwice(admin, "/admin/tournaments", "{'name':'Levels','format':'swiss','computers':['random','expert']}");
        await().until(() ->
                !ok(ada.get("/tournaments?status=open")).at("/tournaments").isEmpty());
        await().until(() ->
                !ok(ada.get("/games?round=1&tournament=" + id)).at("/games").isEmpty());
    }

    private void keepPlayFair(Client admin, Client ada, Client cheat) {
        String game = "/admin/games/" + cheat.beat(ada).id() + "/void";
        String ban = "/admin/players/" + cheat.id() + "/ban";
        String invitation = "{'opponent':{'type':'player','name':'Ada'}}";
        document.check("201", admin.post("/admin/seasons", "{'name':'Spring'}", KEY, "once"));
        ok(admin.post("/admin/seasons", "{'name':'Spring'}", KEY, "once"));
        ok(admin.post(game, "{'reason':'Agreed beforehand'}"));
        document.check(
                "409 game-not-over", admin.post("/admin/games/" + cheat.start("") + "/void", "{'reason':'Too soon'}"));
        document.check("204", ada.send("PUT", "/me/blocks/" + cheat.id(), ""));
        document.check("403 blocked", cheat.post("/games", invitation));
        assertThat(ok(ada.get("/me/blocks?limit=1")).at("/players")).isNotEmpty();
        document.check("204", ada.send("DELETE", "/me/blocks/" + cheat.id(), ""));
        ok(admin.post(ban, "{'reason':'A second account','voidResults':true}"));
        document.check("403 banned", cheat.post("/games", invitation));
        document.check("204", admin.send("DELETE", ban + "?reason=Appeal", ""));
        ok(ada.get("/seasons"));
        assertThat(ok(ada.get("/players/" + ada.id() + "/rating-history?limit=1"))
                        .at("/changes"))
                .isNotEmpty();
        assertThat(ok(ada.get("/leaderboard?season=1&by=rating&players=" + ada.id()))
                        .at("/entries"))
                .isNotEmpty();
        ok(ada.get("/leaderboard?season=1&format=csv"));
        assertThat(ok(admin.get("/admin/actions")).at("/actions")).isNotEmpty();
        assertThat(ok(admin.get("/admin/events?streams=all&limit=200")).body()).contains("GameVoided", "BanLifted");
    }

    private String createTwice(Client admin, String route, Object body) {
        String id = document.check("201", admin.post(route, body, KEY, "once")).id();
        assertThat(ok(admin.post(route, body, KEY, "once")).id()).isEqualTo(id);
        return id;
    }

    private void operate(Client admin, Client player) {
        ok(admin.get("/admin/status"));
        ok(admin.get("/admin/events?after=0&limit=200&wait=0"));
        ok(admin.post("/admin/audit"));
        String account = "/admin/players/" + player.id();
        ok(admin.send("PATCH", account, "{'name':'Robert'}"));
        ok(admin.post(account + "/token"));
        document.check("204", admin.send("DELETE", account, ""));
        document.check("202", admin.post("/admin/rebuild"));
    }

    private void leave(Client player) {
        ok(player.send("PATCH", "/me", "{'name':'Countess'}"));
        Client renewed = player.withToken(ok(player.post("/me/token")).text("/token"));
        document.check("204", renewed.send("DELETE", "/me", ""));
    }

    private Answer ok(Answer answer) {
        return document.check("200", answer);
    }
}
