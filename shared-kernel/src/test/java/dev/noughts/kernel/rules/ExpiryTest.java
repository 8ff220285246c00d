package dev.noughts.kernel.rules;

import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.aborted;
import static dev.noughts.kernel.rules.Games.play;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.ExpireSeek;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.Level;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpiryTest {
    private static final Duration LONG_UP = Duration.ofDays(100);

    @Test
    void theSideToMoveLosesAtItsDeadlineAndNotBefore() {
        GameState game = endsAfter(playing(Size.CLASSIC, 10, 1, 2), Duration.ofSeconds(10));

        assertThat(game.winner()).isEqualTo(Mark.O);
        assertThat(game.end().reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(game.deadline()).isNull();
    }

    @Test
    void everyOtherWaitExpiresWithNoResult() {
        assertThat(List.of(
                        endsAfter(playing(Size.CLASSIC, 10, 1), Duration.ofSeconds(10)),
                        endsAfter(started(new Opponent.Anyone(), Size.CLASSIC, 10), Duration.ofMinutes(5)),
                        endsAfter(started(new Opponent.Link(), Size.CLASSIC, 10), Duration.ofDays(7)),
                        endsAfter(playing(1, 2, 3), Duration.ofDays(30))))
                .allMatch(game -> game.status() == Status.ABORTED && game.end().reason() == Reason.EXPIRED);
    }

    @ParameterizedTest
    @CsvSource({"10, 10", "60, 60", "3600, 60"})
    void afterAnOutageTheTimeoutWaitsForTheClockOrAMinute(int clock, int grace) {
        GameState game = playing(Size.CLASSIC, clock, 1, 2);

        assertThat(expire(game, LONG_UP, Duration.ofSeconds(grace).minusMillis(1)))
                .isEmpty();
        assertThat(expire(game, LONG_UP, Duration.ofSeconds(grace))).hasSize(1);
    }

    @Test
    void theComputerNeverLosesOnTimeAndAFinishedGameStaysAsItIs() {
        GameState game = started(new Opponent.Computer(Level.CLASSIC), Size.CLASSIC, 2);

        assertThat(expire(play(game, 1, 5, 2), LONG_UP, LONG_UP)).isEmpty();
        assertThat(expire(play(game, 1, 5), LONG_UP, LONG_UP)).hasSize(1);
        assertThat(expire(aborted(game), LONG_UP, LONG_UP)).isEmpty();
    }

    @Test
    void aSeekExpiresOnlyWhileItsOwnPlayerWaitsInIt() {
        GameState seek = started(new Opponent.Anyone());

        assertThat(Expiry.expireSeek(seek, new ExpireSeek(ID, Games.ADA), NOW))
                .containsExactly(new GameAborted(ID, NOW, Reason.EXPIRED));
        assertThat(Expiry.expireSeek(seek, new ExpireSeek(ID, Games.BOB), NOW)).isEmpty();
        for (GameState game : List.of(playing(), aborted(seek))) {
            assertThat(Expiry.expireSeek(game, new ExpireSeek(ID, Games.ADA), NOW))
                    .isEmpty();
        }
    }

    private static GameState endsAfter(GameState game, Duration time) {
        assertThat(expire(game, time.minusMillis(1), LONG_UP)).isEmpty();
        return game.after(expire(game, time, LONG_UP).get(0));
    }

    private static List<GameEvent> expire(GameState game, Duration later, Duration uptime) {
        return Expiry.expire(game, new ExpireGame(ID, uptime), NOW.plus(later));
    }
}
