package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.computer.ComputerMoves;
import dev.noughts.log.axon.Follower;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestartTest {
    @Test
    void repliesThatWereOwedAtAStopAreMadeOnceAfterIt() {
        TestDatabase database = TestDatabase.create();
        Client ada;
        String noted;
        String unseen;
        String levels;
        try (Service service = Service.start(database)) {
            ada = service.player("Ada");
            ada.play(ada.start(""), 1, 8, 7, 9);
            noted = ada.start("");
            unseen = ada.start("");

            // One move that the saga has noted but whose reply is lost, and one that it has not seen at all.
            service.bean(ComputerMoves.class).stop();
            ada.move(noted, 1, "Idempotency-Key", "k").expect(200);
            levels = ArrangedGamesTest.arrange(service, "computer-classic", "computer-expert", "")
                    .id();
            Follower saga = service.follower("computer");
            assertThat(saga.awaitCaughtUp(Duration.ofSeconds(30))).isTrue();
            saga.stop();
            ada.move(unseen, 1).expect(200);
            assertThat(ada.game(noted).text("/moves")).isEqualTo("[1]");
        }

        try (Service service = Service.start(database)) {
            Client back = ada.on(service);
            for (String game : List.of(noted, unseen)) {
                assertThat(back.get("/games/" + game + "?after=2&wait=30").text("/moves"))
                        .isEqualTo("[1,5]");
            }
            await().until(() -> back.game(levels).text("/result") != null);
            assertThat(back.game(levels).text("/result/reason")).isIn("line", "full-board");
            assertThat(back.game(levels).number("/moves/0")).isEqualTo(5);
            await().until(() -> service.jdbc()
                            .sql("select count(*) from computer_saga where version = 3 and not owed")
                            .query(Long.class)
                            .single()
                    == 2);
            assertThat(back.move(noted, 1, "Idempotency-Key", "k").expect(200).text("/moves"))
                    .isEqualTo("[1,5]");
            assertThat(back.get("/leaderboard").each("/entries", "/player/name"))
                    .containsExactly("Ada");
        }
    }
}
