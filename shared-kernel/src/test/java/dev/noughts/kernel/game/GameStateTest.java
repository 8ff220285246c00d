package dev.noughts.kernel.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class GameStateTest {

    @Test
    void aGameIsTheFoldOfItsEventsAndNoEventsAreNoGame() {
        GameId id = new GameId(new UUID(0, 1));
        PlayerId ada = new PlayerId("ada");
        List<GameEvent> events = List.of(
                new GameStarted(
                        id,
                        Instant.EPOCH,
                        Rules.CLASSIC,
                        Mark.X,
                        OpponentType.LINK,
                        ada,
                        new Seats(ada, null),
                        null,
                        null,
                        null),
                new GameAborted(id, Instant.EPOCH, Reason.CANCELLED));

        assertThat(GameState.of(events).map(GameState::status)).contains(Status.ABORTED);
        assertThat(GameState.of(List.of())).isEmpty();
    }

    @Test
    void onlyAWaitingOrPlayingGameGoesOn() {
        assertThat(Status.values())
                .filteredOn(Status::isOver)
                .containsExactly(Status.WON, Status.DRAWN, Status.ABORTED);
    }
}
