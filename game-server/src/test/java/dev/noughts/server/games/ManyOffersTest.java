package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ManyOffersTest {
    private final Service service = Service.start(TestDatabase.create());
    private final Client ada = service.player();
    private final Client bob = service.player();

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void aRematchIsFoundPastManyOffersThatWereCalledOffWithoutReadingEach() {
        GameId game = new GameId(UUID.fromString(ada.beat(bob).id()));
        String rematch = "/games/" + game + "/rematch";
        for (int number = 1; number <= 40; number++) {
            String offer = ada.post(rematch).expect(201).id();
            assertThat(offer).isEqualTo(game.rematch(number).toString());
            ada.post("/games/" + offer + "/abort").expect(200);
        }
        assertThat(ada.game(game.toString()).text("/next")).isNull();

        // A walk through the offers would now stop at the fourth, which seems to stand.
        assertThat(service.jdbc()
                        .sql("update event set stream = gen_random_uuid() where stream = ? and version = 2")
                        .param(game.rematch(4).value())
                        .update())
                .isOne();

        String offer = ada.post(rematch).expect(201).id();
        assertThat(offer).isEqualTo(game.rematch(41).toString());
        assertThat(ada.game(game.toString()).text("/next")).isEqualTo(offer);
        assertThat(bob.post(rematch).expect(200).text("/status")).isEqualTo("playing");
    }
}
