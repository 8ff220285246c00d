package dev.noughts.server.jwt;

import static dev.noughts.server.support.Talk.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import dev.noughts.log.work.Failures;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Logged;
import dev.noughts.server.support.Provider;
import dev.noughts.server.support.Provider.Mood;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Talk;
import dev.noughts.server.support.Together;
import dev.noughts.server.support.WallClock;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProviderKeysTest {
    private final Provider provider = new Provider();
    private final Failures failures = new Failures();

    @AfterEach
    void stop() {
        provider.close();
    }

    @Test
    @Tag("slow")
    void aProviderThatIsAwayStopsOnlyTheJwtsThatCannotBeChecked() {
        provider.mood = Mood.FAILS;
        try (Service service = Service.start(TestDatabase.create(), List.of(WallClock.class), provider.flags());
                Logged log = new Logged();
                Talk socket = new Talk(service.anyone())) {
            Client user = service.anyone().withToken(provider.sign(provider.claims()));
            Client ordinary = service.player();

            assertThat(user.get("/me").refused(503, "unavailable")).contains("identity provider");
            assertThat(user.post("/games").expect(503).text("/waitingFor")).isEqualTo("identity-provider");
            assertThat(outcome(socket.ask("'type':'hello','token':'%s'", user.token())))
                    .isEqualTo("503 unavailable");
            ordinary.start("");
            await().until(() -> user.get("//actuator/health").status() == 503);
            user.get("//actuator/health/readiness").expect(200);
            assertThat(service.admin().get("/admin/status").text("/failures")).contains("identity-provider", "502");

            provider.mood = Mood.ANSWERS;
            await().until(() -> user.get("//actuator/health").status() == 200);
            user.get("/me").expect(200);
            assertThat(log.with("identity-provider works again")).hasSize(1);

            provider.mood = Mood.HANGS;
            JWK next = Provider.newKey(JWSAlgorithm.ES256);
            Client rotated = user.withToken(Provider.sign(provider.claims(), next, "JWT"));
            await().until(() -> rotated.get("/me").status() == 503);
            // More than the node works on at once: if all of them waited, some would be turned away as overload.
            assertThat(Together.run(320, i -> rotated.get("/me").refused(503, "unavailable")))
                    .allMatch(detail -> detail.contains("identity provider"));
            user.withToken(provider.sign(provider.claims())).start("");
            ordinary.start("");
            await().until(() -> user.get("//actuator/health").status() == 503);

            provider.keys.add(next);
            provider.mood = Mood.ANSWERS;
            await().until(() -> rotated.get("/me").status() == 200);
            assertThat(log.with("no answer within 5 s")).hasSize(1);
        }
    }

    @Test
    void aNewKeyWorksAtOnceAndThenAWithdrawnOneDoesNot() throws KeySourceException {
        try (ProviderKeys keys = keysOf(provider.issuer())) {
            String old = provider.keys.get(0).getKeyID();
            await().ignoreExceptions().until(() -> !keys.get(withId(old), null).isEmpty());

            provider.keys.set(0, Provider.newKey(JWSAlgorithm.ES256));

            assertThat(keys.get(withId(provider.keys.get(0).getKeyID()), null)).hasSize(1);
            assertThat(keys.get(withId(old), null)).isEmpty();
        }
    }

    @Test
    void madeUpKeysCostTheProviderOneDownloadASecond() throws KeySourceException {
        long start = System.nanoTime();
        try (ProviderKeys keys = keysOf(provider.issuer())) {
            await().ignoreExceptions()
                    .until(() -> keys.get(withId("first"), null).isEmpty());
            for (int i = 0; i < 500; i++) {
                assertThat(keys.get(withId("made-up-" + i), null)).isEmpty();
            }
            long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
            assertThat((long) provider.downloads.get()).isBetween(1L, 3 + seconds);

            provider.keys.set(0, Provider.newKey(JWSAlgorithm.ES256));
            await().until(() ->
                    !keys.get(withId(provider.keys.get(0).getKeyID()), null).isEmpty());
        }
    }

    @Test
    void aProviderThatNamesAnotherIssuerIsNotTrusted() {
        try (ProviderKeys keys = keysOf(provider.issuer() + "/")) {
            assertThatThrownBy(() -> keys.get(withId(provider.keys.get(0).getKeyID()), null))
                    .isInstanceOf(KeySourceException.class);
            await().untilAsserted(() -> assertThat(failures.of("identity-provider"))
                    .hasValueSatisfying(why -> assertThat(why).contains("names the issuer")));
        }
    }

    private ProviderKeys keysOf(String issuer) {
        return new ProviderKeys(new Discovery(issuer, null), failures);
    }

    private static JWKSelector withId(String id) {
        return new JWKSelector(new JWKMatcher.Builder().keyID(id).build());
    }
}
