package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tournament's game, as its players meet it. */
class ForfeitsTest {
    private final Service service = Service.shared();
    private final Client admin = service.admin();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void itStartsDespiteABlockCannotBeAbortedAndHasAnOrdinaryRematch() {
        ada.send("PUT", "/me/blocks/" + bob.id(), "").expect(204);
        String tournament = start();
        String game = listed("playing").text("/games/0/id");

        assertThat(Stream.of("/tournament", "/round", "/arranged").map(ada.game(game)::text))
                .containsExactly(tournament, "1", "true");
        ada.post("/games/" + game + "/abort").refused(409, "too-late-to-abort");
        assertThat(ada.post("/games/" + game + "/resign").expect(200).text("/forfeit"))
                .isEqualTo("false");

        ada.send("DELETE", "/me/blocks/" + bob.id(), "").expect(204);
        Answer rematch = ada.post("/games/" + game + "/rematch").expect(201);
        assertThat(Stream.of("/tournament", "/round").map(rematch::text)).containsOnlyNulls();
    }

    @ParameterizedTest
    @ValueSource(strings = {"withdraws", "is banned", "is deleted"})
    void whoeverLeavesLosesUnrated(String how) {
        String tournament = start();
        Answer playing = listed("playing");
        String game = playing.text("/games/0/id");
        boolean adaOpens = playing.text("/games/0/players/X/id").equals(ada.id());
        (adaOpens ? ada : bob).alternate(adaOpens ? bob : ada, game, 1, 2);

        Answer left = switch (how) {
            case "withdraws" -> bob.post("/tournaments/" + tournament + "/withdraw");
            case "is banned" -> admin.post("/admin/players/" + bob.id() + "/ban", "{'reason':'Cheats'}");
            default -> bob.send("DELETE", "/me", "");
        };

        assertThat(left.status()).as(left.body()).isBetween(200, 204);
        Answer won = listed("won");
        assertThat(Stream.of("forfeit", "result/reason", "result/winner").map(field -> won.text("/games/0/" + field)))
                .containsExactly("true", "resignation", adaOpens ? "X" : "O");
        // Ratings follow the log's order, so once a later game shows, the forfeit has been passed over.
        String later = ada.beat(service.player()).id();
        assertThat(await().until(this::ratedGames, games -> games.contains(later)))
                .containsExactly(later);
    }

    private String start() {
        String players = "['" + ada.id() + "','" + bob.id() + "']";
        String id = admin.post("/admin/tournaments", "{'name':'Cup','format':'round-robin','players':" + players + "}")
                .expect(201)
                .id();
        admin.post("/tournaments/" + id + "/start").expect(200);
        return id;
    }

    private Answer listed(String status) {
        return await().until(
                        () -> ada.get("/games?player=" + ada.id() + "&status=" + status),
                        answer -> !answer.at("/games").isEmpty());
    }

    private List<String> ratedGames() {
        return ada.get("/players/" + ada.id() + "/rating-history?size=3x3x3").each("/changes", "/game");
    }
}
