package dev.noughts.command.computer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.rules.Arranging;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.axonframework.test.saga.SagaTestFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ComputerSagaTest {
    private static final GameId ID = new GameId(new UUID(0, 1));
    private static final PlayerId ADA = new PlayerId("ada");
    private static final Instant NOW = Instant.parse("2026-01-01T12:00:00Z");

    private final SagaTestFixture<ComputerSaga> fixture = new SagaTestFixture<>(ComputerSaga.class);
    private final List<ComputerSeat> asked = new ArrayList<>();

    @BeforeEach
    void recordMoves() {
        fixture.registerResource((Mover) asked::add);
    }

    @Test
    void itWaitsWhileThePersonOpens() {
        fixture.givenNoPriorActivity()
                .whenPublishingA(started(Mark.X))
                .expectActiveSagas(1)
                .expectAssociationWith("gameId", ID);

        assertThat(asked).isEmpty();
    }

    @Test
    void itOpensWhenTheComputerIsFirst() {
        fixture.givenNoPriorActivity().whenPublishingA(started(Mark.O)).expectActiveSagas(1);

        assertThat(asked)
                .containsExactly(new ComputerSeat(
                        ID, Map.of(Mark.O, Level.CLASSIC), Board.empty(Rules.CLASSIC, Mark.O), 1, NOW));
    }

    @Test
    void itAnswersEachOfThePersonsMovesButNotItsOwnNorTheWinningOne() {
        fixture.givenAggregate(ID.toString())
                .published(started(Mark.X), move(Mark.X, 1), move(Mark.O, 4), move(Mark.X, 2), move(Mark.O, 5))
                .whenPublishingA(move(Mark.X, 3))
                .expectActiveSagas(1);

        assertThat(asked).extracting(ComputerSeat::version).containsExactly(2, 4);
        assertThat(asked.get(1).board().rows()).containsExactly("XX.", "O..", "...");
    }

    @Test
    void withBothSeatsEachLevelIsAskedInItsTurn() {
        Settings settings = new Settings(Rules.CLASSIC, Mark.O, null);
        ArrangeGame game =
                new ArrangeGame(ID, Level.RANDOM.player(), Level.EXPERT.player(), settings, new Arrangement(null));

        fixture.givenAggregate(ID.toString())
                .published(Arranging.arrange(game, NOW).get(0), move(Mark.O, 5))
                .whenPublishingA(move(Mark.X, 1))
                .expectActiveSagas(1);

        assertThat(asked).extracting(ComputerSeat::level).containsExactly(Level.EXPERT, Level.RANDOM, Level.EXPERT);
    }

    @Test
    void itIsAskedOnceAfterAnOpeningAndNotForTheOpeningsMoves() {
        Settings settings = new Settings(Rules.CLASSIC, Mark.X, null, null, List.of(1, 2, 5));
        ArrangeGame game = new ArrangeGame(ID, ADA, Level.HARD.player(), settings, new Arrangement(null));

        fixture.givenAggregate(ID.toString())
                .published(
                        Arranging.arrange(game, NOW).get(0),
                        move(Mark.X, 1),
                        move(Mark.O, 2),
                        move(Mark.X, 5),
                        move(Mark.O, 9))
                .whenPublishingA(move(Mark.X, 7))
                .expectActiveSagas(1);

        assertThat(asked).extracting(ComputerSeat::version).containsExactly(4, 6);
    }

    @Test
    void anEventThatIsNoMoveStillCountsTowardsTheVersion() {
        fixture.givenAggregate(ID.toString())
                .published(started(Mark.X), new PlayerJoined(ID, NOW, Mark.O, ADA))
                .whenPublishingA(move(Mark.X, 1))
                .expectActiveSagas(1);

        assertThat(asked).extracting(ComputerSeat::version).containsExactly(3);
    }

    @Test
    void itEndsWithTheGame() {
        fixture.givenAPublished(started(Mark.X))
                .whenPublishingA(new GameAborted(ID, NOW, Reason.CANCELLED))
                .expectActiveSagas(0);
    }

    @Test
    void itHasNoPartInAGameBetweenPeople() {
        fixture.givenNoPriorActivity()
                .whenPublishingA(new GameStarted(
                        ID, NOW, Rules.CLASSIC, Mark.X, OpponentType.LINK, ADA, new Seats(ADA, null), null, null, null))
                .expectActiveSagas(0);
    }

    private static GameStarted started(Mark first) {
        return new GameStarted(
                ID,
                NOW,
                Rules.CLASSIC,
                first,
                OpponentType.COMPUTER,
                ADA,
                new Seats(ADA, Level.CLASSIC.player()),
                null,
                null,
                null);
    }

    private static SquareClaimed move(Mark mark, int square) {
        return new SquareClaimed(ID, NOW, mark, square);
    }
}
