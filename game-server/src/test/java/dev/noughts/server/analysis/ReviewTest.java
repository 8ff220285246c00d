package dev.noughts.server.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.wire.RawClient;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private final Client ada = Service.shared().player();

    @Test
    void reviewsThatNobodyWaitsForGiveWayToOneThatMarksAMissedWin() throws IOException {
        String wanted = reviewOf(113, 112, 114, 1, 115, 15, 116, 211, 30);
        // So many quiet moves take all of a review's time, which is longer than another would wait.
        for (int shift = 0; shift < 2; shift++) {
            int from = 1 + shift;
            String left = reviewOf(
                    IntStream.range(0, 40).map(i -> from + i * 47 % 223).toArray());
            RawClient leaver = new RawClient(ada, "GET " + left);
            try (leaver) {
                await().until(() -> Thread.getAllStackTraces().values().stream()
                        .flatMap(Stream::of)
                        .anyMatch(call -> call.getClassName().endsWith(".Retrospect")));
            }
        }

        Answer review = ada.get(wanted).expect(200);

        assertThat(review.text("/moves/8"))
                .isEqualTo(
                        "{'number':9,'mark':'X','square':30,'value':'unknown','bestValue':'win','best':[117],'blunder':true}");
    }

    @Test
    void movesThatAreSentAreReviewedAsAStoredGameIs() {
        Client anyone = Service.shared().anyone();
        String game = ada.beat(Service.shared().player()).id();

        assertThat(anyone.post("/analysis/game", "{'moves':[1,4,2,5,3]}").body())
                .isEqualTo(
                        anyone.get("/games/" + game + "/analysis").expect(200).body());
        assertThat(anyone.post("/analysis/game", "{'first':'O','moves':[1,2]}").each("/moves", "/mark"))
                .containsExactly("O", "X");
        assertThat(anyone.post("/analysis/game").text("/moves")).isEqualTo("[]");
        assertThat(anyone.post("/analysis/game", "{'moves':[1,1]}").refused(400, "invalid-request"))
                .isEqualTo("Move 2 of moves, square 1, is already taken.");
    }

    @Test
    void theRuleSaysWhetherALongerLineEndsTheGame() {
        // X's c1 makes four where three are asked for.
        String position = "{'size':'3x6x3','moves':[1,13,2,18,4,11,3],'rule':'%s'}";

        ada.post("/analysis", position.formatted("free")).refused(409, "game-over");
        assertThat(ada.post("/analysis", position.formatted("exact")).text("/turn"))
                .isEqualTo("O");
    }

    @Test
    void aLongerLineIsAWinOnlyUnderTheFreeRule() {
        String game = "{'size':'4x4x3','moves':[1,13,2,16,4,10,3],'rule':'%s'}";

        assertThat(ada.post("/analysis/game", game.formatted("free")).text("/moves/6/value"))
                .isEqualTo("win");
        assertThat(ada.post("/analysis/game", game.formatted("exact"))
                        .expect(200)
                        .text("/moves/6/value"))
                .isEqualTo("loss");
    }

    private String reviewOf(int... squares) {
        String game = ada.start("{'size':'15x15x5','opponent':{'type':'guest','name':'G'}}");
        ada.play(game, squares);
        ada.post("/games/" + game + "/resign").expect(200);
        return "/games/" + game + "/analysis";
    }
}
