package dev.noughts.command.game;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.MatchPlayer;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.axonframework.modelling.command.VersionedAggregateIdentifier;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.axonframework.test.aggregate.FixtureConfiguration;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final GameId ID = new GameId(new UUID(0, 1));
    private static final PlayerId ADA = new PlayerId("ada");
    private static final PlayerId BOB = new PlayerId("bob");
    private static final Instant NOW = Instant.parse("2026-01-01T12:00:00Z");
    private static final Instant EARLIER = NOW.minusSeconds(60);

    private final FixtureConfiguration<Game> fixture = new AggregateTestFixture<>(Game.class)
            .registerCommandTargetResolver(command -> new VersionedAggregateIdentifier(
                    Games.gameType().target().apply(command.getPayload()).toString(), null))
            .registerInjectableResource((Pairings) (one, other) -> {})
            .registerInjectableResource((UptimeSource) () -> Duration.ofDays(1))
            .registerInjectableResource(Clock.fixed(NOW, ZoneOffset.UTC));

    @Test
    void startingSeatsTheHost() {
        fixture.givenNoPriorActivity()
                .when(new StartGame(
                        ID, ADA, new Opponent.Link(), Mark.X, new Settings(Rules.CLASSIC, Mark.X, 60), null))
                .expectEvents(started(NOW, OpponentType.LINK))
                .expectResultMessagePayload(
                        new Outcome(GameState.evolve(null, started(NOW, OpponentType.LINK)), Outcome.Effect.CREATED));
    }

    @Test
    void joiningTakesTheFreeSeat() {
        fixture.given(started(EARLIER, OpponentType.LINK))
                .when(new JoinGame(ID, BOB, 1))
                .expectEvents(new PlayerJoined(ID, NOW, Mark.O, BOB));
    }

    @Test
    void matchingTakesTheFreeSeatOfAQuickMatch() {
        fixture.given(started(EARLIER, OpponentType.ANYONE))
                .when(new MatchPlayer(ID, BOB))
                .expectEvents(new PlayerJoined(ID, NOW, Mark.O, BOB));
    }

    @Test
    void aWinningMoveComesWithItsResult() {
        fixture.given(played(1, 4, 2, 5))
                .when(claim(ADA, 3))
                .expectEvents(
                        new SquareClaimed(ID, NOW, Mark.X, 3),
                        new GameWon(ID, NOW, Mark.X, Reason.LINE, List.of(1, 2, 3)));
    }

    @Test
    void fillingTheBoardWithNoLineIsADraw() {
        fixture.given(played(1, 2, 3, 5, 4, 6, 8, 7))
                .when(claim(ADA, 9))
                .expectEvents(new SquareClaimed(ID, NOW, Mark.X, 9), new GameDrawn(ID, NOW, Reason.FULL_BOARD));
    }

    @Test
    void aTakenSquareIsRefusedWithNoEvent() {
        fixture.given(played(5))
                .when(claim(BOB, 5))
                .expectException(Refusal.class)
                .expectExceptionMessage("Square 5 is taken by X. Choose a free one.")
                .expectNoEvents();
    }

    @Test
    void resigningGivesTheOtherSideTheWin() {
        fixture.given(played(5))
                .when(new Resign(ID, ADA, null, null))
                .expectEvents(new GameWon(ID, NOW, Mark.O, Reason.RESIGNATION, List.of()));
    }

    @Test
    void abortingEndsItWithNoResult() {
        fixture.given(played(5))
                .when(new AbortGame(ID, BOB, null))
                .expectEvents(new GameAborted(ID, NOW, Reason.CANCELLED));
    }

    @Test
    void withdrawingLateIsResigning() {
        fixture.given(played(5, 1))
                .when(new Withdraw(ID, BOB))
                .expectEvents(new GameWon(ID, NOW, Mark.X, Reason.RESIGNATION, List.of()));
    }

    @Test
    void aClockThatHasRunOutLosesTheGame() {
        fixture.given(played(5, 1))
                .when(new ExpireGame(ID, Duration.ofHours(1)))
                .expectEvents(new GameWon(ID, NOW, Mark.O, Reason.TIMEOUT, List.of()));
    }

    @Test
    void aLateMoveThatIsStoredBeforeTheTimeoutStands() {
        fixture.given(played(5, 1))
                .andGivenCommands(claim(ADA, 9))
                .when(new ExpireGame(ID, Duration.ofHours(1)))
                .expectSuccessfulHandlerExecution()
                .expectNoEvents();
    }

    private static GameStarted started(Instant at, OpponentType type) {
        return new GameStarted(ID, at, Rules.CLASSIC, Mark.X, type, ADA, new Seats(ADA, null), null, 60, null);
    }

    private static List<GameEvent> played(int... squares) {
        List<GameEvent> events = new ArrayList<>(
                List.of(started(EARLIER, OpponentType.LINK), new PlayerJoined(ID, EARLIER, Mark.O, BOB)));
        for (int i = 0; i < squares.length; i++) {
            events.add(new SquareClaimed(ID, EARLIER, i % 2 == 0 ? Mark.X : Mark.O, squares[i]));
        }
        return events;
    }

    private static ClaimSquare claim(PlayerId player, int square) {
        return new ClaimSquare(ID, player, SquareChoice.of(square), null);
    }
}
