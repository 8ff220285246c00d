package dev.noughts.kernel.rules;

import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.claim;
import static dev.noughts.kernel.rules.Games.playing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameClockTest {
    private static final Duration LONG_UP = Duration.ofDays(1);

    private final GameState start =
            playing(new Settings(Rules.CLASSIC, Mark.X, null, new GameClock(300, 2), List.of()));

    @Test
    void aMoveCostsItsTimeAndEarnsTheIncrement() {
        GameState game = move(move(start, 1, 100, LONG_UP), 2, 1, LONG_UP);

        assertThat(game.timeLeft()).isEqualTo(new TimeLeft(202_000, 301_000));
        assertThat(game.deadline()).isEqualTo(NOW.plusSeconds(101 + 202));
    }

    @Test
    void theSideThatRunsOutLosesWithNothingLeftOnceBothHaveMoved() {
        GameState game = move(move(start, 1, 100, LONG_UP), 2, 1, LONG_UP);

        assertThat(expire(game, 201, LONG_UP)).isEmpty();
        GameState lost = game.after(expire(game, 202, LONG_UP).get(0));
        assertThat(lost.winner()).isEqualTo(Mark.O);
        assertThat(lost.timeLeft()).isEqualTo(new TimeLeft(0, 301_000));
        assertThat(expire(start, 300, LONG_UP))
                .containsExactly(new GameAborted(ID, NOW.plusSeconds(300), Reason.EXPIRED));
    }

    @Test
    void aResignationStopsTheClockThatWasRunning() {
        GameState over = start.after(Leaving.resign(start, new Resign(ID, ADA, null, null), NOW.plusSeconds(7)));

        assertThat(over.timeLeft()).isEqualTo(new TimeLeft(293_000, 300_000));
    }

    @Test
    void aLateMoveThatBeatsTheTimeoutLeavesTheIncrement() {
        assertThat(move(start, 1, 301, LONG_UP).timeLeft()).isEqualTo(new TimeLeft(2000, 300_000));
    }

    @Test
    void anOutageAndTheGraceAfterItAreChargedToNobody() {
        GameState game = move(move(start, 1, 0, LONG_UP), 2, 0, LONG_UP);

        assertThat(expire(game, 3600, Duration.ofSeconds(59))).isEmpty();
        assertThat(expire(game, 3600, Duration.ofSeconds(60))).hasSize(1);
        assertThat(move(game, 3, 3600, Duration.ofSeconds(59)).timeLeft().x()).isEqualTo(304_000);
        assertThat(move(game, 3, 200, Duration.ofSeconds(70)).timeLeft().x()).isEqualTo(294_000);
    }

    @Test
    void soIsATurnThatBeginsInTheGraceUnlessItsGameBeganAfterTheOutage() {
        GameState game = move(start, 1, 100, Duration.ofSeconds(1));

        assertThat(move(game, 2, 30, Duration.ofSeconds(31)).timeLeft().o()).isEqualTo(302_000);
        assertThat(move(game, 2, 69, Duration.ofSeconds(70)).timeLeft().o()).isEqualTo(292_000);
        assertThat(move(start, 1, 10, Duration.ofMillis(9800)).timeLeft().x()).isEqualTo(292_000);
    }

    @Test
    void theGraceIsAsLongAsTheTimeThatIncrementsHaveAddedUpTo() {
        GameState fresh = playing(new Settings(Rules.CLASSIC, Mark.X, null, new GameClock(2, 8), List.of()));
        GameState game = move(move(fresh, 1, 0, LONG_UP), 2, 0, LONG_UP);

        assertThat(expire(game, 3600, Duration.ofSeconds(9))).isEmpty();
        assertThat(expire(game, 3600, Duration.ofSeconds(10))).hasSize(1);
    }

    @Test
    void theFoldRefusesTimeThatTheClockCouldNotHaveLeft() {
        Stream.of(null, new TimeLeft(302_001, 300_000), new TimeLeft(-1, 300_000), new TimeLeft(5, 299_999))
                .forEach(left -> assertThatThrownBy(() -> start.after(new SquareClaimed(ID, NOW, Mark.X, 1, left)))
                        .hasMessageContaining("does not fit the game's clock"));
        assertThatThrownBy(() -> playing().after(new SquareClaimed(ID, NOW, Mark.X, 1, new TimeLeft(1, 1))))
                .hasMessageContaining("does not fit the game's clock");
    }

    @Test
    void thinkingForItsShareNeverEmptiesAClock() {
        for (GameClock clock : List.of(new GameClock(2, 0), new GameClock(2, 60), new GameClock(600, 5))) {
            for (long millis : List.of(100L, 2000L, 600_000L)) {
                assertThat(clock.shareOf(Duration.ofMillis(millis)))
                        .isPositive()
                        .isLessThan(Duration.ofMillis(millis));
            }
        }
    }

    private static GameState move(GameState game, int square, int afterSeconds, Duration uptime) {
        return game.after(Moves.claim(
                        game,
                        claim(game.players().of(game.turn()), square),
                        game.updatedAt().plusSeconds(afterSeconds),
                        () -> uptime)
                .get(0));
    }

    private static List<GameEvent> expire(GameState game, int afterSeconds, Duration uptime) {
        return Expiry.expire(game, new ExpireGame(ID, uptime), game.updatedAt().plusSeconds(afterSeconds));
    }
}
