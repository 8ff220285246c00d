package dev.noughts.server.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest {
    private static final String CHALLENGE = "WWW-Authenticate";

    private final Client anyone = Service.shared().anyone();

    @ParameterizedTest
    @ValueSource(strings = {"/me", "/me/stream", "/admin/status", "//actuator/prometheus"})
    void aChallengeNamesAnErrorOnlyIfATokenWasSent(String path) {
        Answer wrong = anyone.withToken("wrong").get(path);

        wrong.refused(401, "unauthenticated");
        assertThat(wrong.header(CHALLENGE)).isEqualTo("Bearer error=\"invalid_token\"");
        assertThat(anyone.get(path).header(CHALLENGE)).isEqualTo("Bearer");
        assertThat(anyone.get(path, "Authorization", "Basic YTpi").header(CHALLENGE))
                .isEqualTo("Bearer");
    }

    @Test
    void aWrongTokenStillReadsWhatIsPublic() {
        assertThat(anyone.withToken("wrong").get("/leaderboard").expect(200).header(CHALLENGE))
                .isNull();
    }

    @Test
    void aRefusalWithATitleOfOurOwnHasATypeThatLeadsToTheReference() {
        Answer refusal = anyone.get("/games?limit=0");

        assertThat(refusal.text("/title")).isEqualTo("Invalid request");
        assertThat(refusal.text("/type")).isEqualTo("/docs#invalid-request");
        anyone.get("/" + URI.create(refusal.text("/type")).getPath()).expect(200);
    }
}
