package dev.noughts.server.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import org.junit.jupiter.api.Test;

class ProblemTest {
    private final Client ada = Service.shared().player();

    @Test
    void factsStandBesideTheStandardFieldsAndNothingElseDoes() {
        Answer stale = ada.post("/games/" + ada.start("") + "/moves", "{'square':1,'expectedVersion':99}");

        assertThat(stale.at("").propertyNames())
                .containsExactlyInAnyOrder("type", "status", "title", "detail", "code", "version");
        assertThat(stale.text("/type")).isEqualTo("/docs#version-conflict");
        assertThat(stale.text("/title")).isEqualTo("Version conflict");
    }

    @Test
    void aMoveOutOfTurnIsToldHowToWait() {
        String game = "/games/" + ada.start("{'opponent':{'type':'link'},'first':'O'}");
        Service.shared().player().post(game + "/join").expect(200);

        assertThat(ada.post(game + "/moves", "{'square':1}").refused(409, "not-your-turn"))
                .startsWith("It is O's turn.")
                .endsWith(". ?wait=30 waits for you.");
    }
}
