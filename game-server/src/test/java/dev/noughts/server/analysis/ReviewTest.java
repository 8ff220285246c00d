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

    private String reviewOf(int... squares) {
        String game = ada.start("{'size':'15x15x5','opponent':{'type':'guest','name':'G'}}");
        ada.play(game, squares);
        ada.post("/games/" + game + "/resign").expect(200);
        return "/games/" + game + "/analysis";
    }
}
