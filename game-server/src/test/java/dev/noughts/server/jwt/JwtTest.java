package dev.noughts.server.jwt;

import static dev.noughts.server.support.Talk.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.gen.OctetSequenceKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Provider;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.Together;
import dev.noughts.server.support.WallClock;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JwtTest {
    private static final Provider PROVIDER = new Provider();

    private static Service service;
    private static Service reader;

    @BeforeAll
    static void start() {
        Stream.of(JWSAlgorithm.RS256, JWSAlgorithm.PS384, JWSAlgorithm.ES512)
                .map(Provider::newKey)
                .forEach(PROVIDER.keys::add);
        List<Class<?>> time = List.of(WallClock.class);
        service = Service.start(TestDatabase.create(), time, PROVIDER.flags());
        reader = Service.start(
                service.database(),
                time,
                PROVIDER.flags(
                        Provider.SETTINGS + "jwk-set-uri=" + PROVIDER.issuer() + "/keys", "--noughts.roles=query"));
        Client first = user(PROVIDER.claims());
        await().until(() ->
                first.get("/me").status() == 200 && first.on(reader).get("/me").status() == 200);
    }

    @AfterAll
    static void stop() {
        reader.close();
        service.close();
        PROVIDER.close();
    }

    @Test
    void aUserPlaysAsOnePlayerWithAnyOfTheirJwts() {
        Client laptop = user(PROVIDER.claims().subject("ada-1").claim("preferred_username", "Ada"));
        Client phone = user(PROVIDER.claims().subject("ada-1").audience(List.of("mail", "games")));

        String game = laptop.startWith(service.player(), "");
        try (Talk socket = new Talk(phone)) {
            assertThat(outcome(socket.move(game, 5).join())).isEqualTo("200");
        }

        Answer me = phone.on(reader).get("/me").expect(200);
        assertThat(List.of(me.text("/name"), me.text("/externalId"), me.text("/bot")))
                .containsExactly("Ada", "ada-1", "false");
        assertThat(phone.game(game).text("/players/X/id")).isEqualTo(me.id());
        assertThat(phone.game(game).body()
                        + phone.get("/players/" + me.id()).expect(200).body())
                .doesNotContain("ada-1", "externalId");
    }

    @Test
    void everyAlgorithmOfTheProvidersKeysAndEachUsualTypeIsAccepted() {
        for (JWK key : PROVIDER.keys) {
            for (String type : new String[] {"JWT", "at+jwt", "application/at+jwt", null}) {
                bearer(Provider.sign(PROVIDER.claims(), key, type)).get("/me").expect(200);
            }
        }
    }

    @Test
    void aRefusalSaysWhatIsWrongWithTheJwtAndCreatesNobody() throws JOSEException {
        long now = WallClock.CLOCK.instant().getEpochSecond();
        JWK own = PROVIDER.keys.get(0);
        JWK forged = new ECKey.Builder(Provider.newKey(JWSAlgorithm.ES256).toECKey())
                .keyID(own.getKeyID())
                .build();
        JWK secret = new OctetSequenceKeyGenerator(256)
                .algorithm(JWSAlgorithm.HS256)
                .keyID(own.getKeyID())
                .generate();
        Map<String, String> faults = Map.ofEntries(
                Map.entry(with("exp", now), "expired at"),
                Map.entry(with("exp", now - 3600), "expired at"),
                Map.entry(with("exp", null), "exp is required"),
                Map.entry(with("nbf", now + 120), "used before"),
                Map.entry(with("aud", "mail"), "(aud) must include noughts or games"),
                Map.entry(with("aud", null), "(aud)"),
                Map.entry(with("iss", PROVIDER.issuer() + "/"), "(iss) must be " + PROVIDER.issuer()),
                Map.entry(with("iss", null), "(iss)"),
                Map.entry(with("sub", null), "(sub)"),
                Map.entry(with("sub", "a\0b"), "(sub)"),
                Map.entry(with("sub", "s".repeat(256)), "(sub) must be 1 to 255"),
                Map.entry(Provider.sign(PROVIDER.claims(), own, "logout+jwt"), "typ"),
                Map.entry(Provider.sign(PROVIDER.claims(), forged, "JWT"), "Invalid signature"),
                Map.entry(Provider.sign(PROVIDER.claims(), secret, "JWT"), "algorithm"),
                Map.entry(new PlainJWT(PROVIDER.claims().build()).serialize(), "algorithm"),
                Map.entry("eyJ.not.one", "Malformed"));
        long players = players();

        faults.forEach((jwt, why) -> {
            assertThat(bearer(jwt).get("/me").refused(401, "unauthenticated")).contains(why);
            assertThat(bearer(jwt).post("/games").refused(401, "unauthenticated"))
                    .contains(why);
            try (Talk socket = new Talk(service.anyone())) {
                assertThat(socket.ask("'type':'hello','token':'%s'", jwt).toString())
                        .contains("\"status\":401", why);
            }
            bearer(jwt).get("/games").expect(200);
        });

        assertThat(players()).isEqualTo(players);
    }

    @Test
    void anyNameOrNoneGivesAPlayer() {
        assertThat(nameFor("grace", "Grace Hopper")).isEqualTo("grace");
        assertThat(nameFor("GRACE", null)).isEqualTo("GRACE 2");
        assertThat(nameFor(null, "Grace Hopper")).isEqualTo("Grace Hopper");
        assertThat(nameFor("\u200B", "Alan\tTuring\0\u202E")).isEqualTo("Alan Turing");
        assertThat(nameFor("é".repeat(100), null)).isEqualTo("é".repeat(32));
        assertThat(nameFor("é".repeat(100), null)).isEqualTo("é".repeat(30) + " 2");
        assertThat(nameFor("Deleted player", null)).isEqualTo("Deleted player 2");
        assertThat(nameFor(List.of(7), " ")).matches("Player \\d{4,}");
    }

    @Test
    void simultaneousFirstRequestsOnTwoNodesMakeOnePlayer() {
        for (int round = 0; round < 5; round++) {
            Client user = user(PROVIDER.claims().claim("name", "Racer " + round));
            long players = players();

            List<Answer> answers = Together.run(
                    12, i -> user.on(i % 2 == 0 ? service : reader).get("/me").expect(200));

            assertThat(answers).map(Answer::id).containsOnly(answers.get(0).id());
            assertThat(answers.get(0).text("/name")).isEqualTo("Racer " + round);
            assertThat(players()).isEqualTo(players + 1);
        }
    }

    @Test
    void onlyAnOperatorGivesItsPlayerAToken() {
        Client user = user(PROVIDER.claims());
        String id = user.get("/me").id();

        user.post("/me/token").refused(403, "forbidden");
        user.get("/admin/status").refused(401, "unauthenticated");
        Answer issued = service.admin().post("/admin/players/" + id + "/token").expect(200);

        assertThat(bearer(issued.text("/token")).get("/me").id()).isEqualTo(id);
        assertThat(user.get("/me").id()).isEqualTo(id);
    }

    @Test
    void itSignsInAsThePlayerWhomAnOperatorCreatedForIt() {
        Answer created = service.admin().post("/admin/players", "{'externalId':'early','bot':true}");

        assertThat(user(PROVIDER.claims().subject("early")).get("/me").id()).isEqualTo(created.id());
    }

    @Test
    void aBroughtTokenMayLookLikeAJwt() {
        String token = "eyJhbGciOiJFUzI1NiJ9.e30." + UUID.randomUUID();
        Answer player = service.anyone().post("/players", Map.of("name", "Dotty", "token", token));

        assertThat(bearer(token).post("/games").text("/host")).isEqualTo(player.id());
        bearer(token).post("/me/token").expect(200);
    }

    @Test
    void whatIsOpenEndsWhenItExpiresUnlessAHelloRenewsIt() {
        Client user = user(PROVIDER.claims().subject("stays"));
        String game = user.startWith(service.player(), "");
        try (Events stream = user.stream("/me/stream");
                Talk left = new Talk(user);
                Talk renewed = new Talk(user)) {
            renewed.ok("'type':'follow'");
            renewed.next();
            CompletableFuture<Answer> move =
                    CompletableFuture.supplyAsync(() -> user.post("/games/" + game + "/moves?wait=30", "{'square':5}"));
            await().until(() -> service.bean(Waits.class).held() == 1);
            renewed.next();
            long later = WallClock.CLOCK.instant().getEpochSecond() + 3600;
            renewed.ok(
                    "'type':'hello','token':'%s'",
                    PROVIDER.sign(PROVIDER.claims().subject("stays").claim("exp", later)));

            WallClock.CLOCK.advance(Provider.LIFETIME);

            assertThat(user.get("/me").refused(401, "unauthenticated")).contains("expired");
            assertThat(outcome(left.move(game, 1).join())).isEqualTo("401 unauthenticated");
            assertThat(stream.rest()).isNotEmpty();
            assertThat(left.closeCode()).isEqualTo(1008);
            assertThat(service.bean(Waits.class).held()).isZero();
            assertThat(move.join().expect(200).text("/moves")).isEqualTo("[5]");
            renewed.ok("'type':'resign','game':'%s'", game);
        }
    }

    @Test
    void deletingAPlayerEndsWhatIsOpenAndTheNextSignInMakesAnother() {
        Client user = user(PROVIDER.claims().subject("leaves"));
        String id = user.get("/me").id();
        try (Events stream = user.on(reader).stream("/me/stream");
                Talk socket = new Talk(user)) {
            assertThat(stream.status()).isEqualTo(200);
            user.send("DELETE", "/me", "").expect(204);

            assertThat(outcome(socket.ask("'type':'start'"))).isEqualTo("401 unauthenticated");
            assertThat(stream.rest()).isEmpty();
            assertThat(socket.closeCode()).isEqualTo(1008);
        }
        assertThat(new Sql(service.database()).lines("select external_id from player_external_id"))
                .doesNotContain("leaves");
        assertThat(user.get("/me").expect(200).id()).isNotEqualTo(id);
    }

    private static String nameFor(Object username, Object name) {
        return user(PROVIDER.claims().claim("preferred_username", username).claim("name", name))
                .get("/me")
                .expect(200)
                .text("/name");
    }

    private static String with(String claim, Object value) {
        return PROVIDER.sign(PROVIDER.claims().claim(claim, value));
    }

    private static long players() {
        return new Sql(service.database()).number("select count(*) from player");
    }

    private static Client user(JWTClaimsSet.Builder claims) {
        return bearer(PROVIDER.sign(claims));
    }

    private static Client bearer(String token) {
        return service.anyone().withToken(token);
    }
}
