package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LATE_TO_ABORT;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.arranged;
import static dev.noughts.kernel.rules.Games.assertRefused;
import static dev.noughts.kernel.rules.Games.inTournament;
import static dev.noughts.kernel.rules.Games.play;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArrangingTest {
    private static final PlayerId COMPUTER = Level.CLASSIC.player();

    @Test
    void itOpensAsAnAcceptedInvitationDoesWithAMinuteForEachMove() {
        GameState game = arranged(ADA, BOB);

        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.version()).isEqualTo(2);
        assertThat(game.players()).isEqualTo(new Seats(ADA, BOB));
        assertThat(game.deadline()).isEqualTo(NOW.plusSeconds(60));
        assertThat(game.start())
                .usingRecursiveComparison()
                .ignoringFields("arrangement")
                .isEqualTo(started(new Opponent.Invited(BOB), Size.CLASSIC, 60).start());
    }

    @Test
    void theComputerMayHaveEitherSeatOrBoth() {
        for (GameState game : List.of(arranged(ADA, COMPUTER), arranged(COMPUTER, ADA))) {
            assertThat(game.status()).isEqualTo(Status.PLAYING);
            assertThat(game.start().opponent()).isEqualTo(OpponentType.COMPUTER);
            assertThat(game.start().host()).isEqualTo(ADA);
        }
        assertThat(arranged(COMPUTER, Level.EXPERT.player()).start().host()).isEqualTo(COMPUTER);
        assertRefused(INVALID_REQUEST, () -> arranged(COMPUTER, COMPUTER));
        assertRefused(INVALID_REQUEST, () -> arranged(ADA, ADA));
    }

    @Test
    void whoeverRunsOutOfTimeLosesFromTheFirstMoveOnButNeverTheComputer() {
        assertThat(after(59, arranged(ADA, BOB)).isOver()).isFalse();
        assertThat(after(60, arranged(ADA, BOB)).winner()).isEqualTo(Mark.O);
        assertThat(after(60, arranged(ADA, BOB, 5)).winner()).isEqualTo(Mark.X);
        assertThat(after(60, arranged(ADA, COMPUTER)).winner()).isEqualTo(Mark.O);
        assertThat(after(6000, arranged(COMPUTER, ADA)).isOver()).isFalse();
    }

    @Test
    void itsPlayersCannotAbortItAndOneWhoIsDeletedLoses() {
        GameState game = arranged(ADA, BOB);

        assertRefused(TOO_LATE_TO_ABORT, () -> Leaving.abort(game, new AbortGame(ID, BOB, null), NOW));
        assertThat(Leaving.withdraw(game, new Withdraw(ID, BOB), NOW))
                .containsExactly(new GameWon(ID, NOW, Mark.X, Reason.RESIGNATION, List.of()));
    }

    @Test
    void leavingATournamentForfeitsItsGameUnratedWhereasResigningIsRated() {
        for (GameState game : List.of(inTournament(), inTournament(1, 2))) {
            GameState left = game.after(
                    Leaving.withdraw(game, new Withdraw(ID, ADA), NOW).get(0));

            assertThat(left.end()).isEqualTo(new GameWon(ID, NOW, Mark.O, Reason.RESIGNATION, List.of(), true));
            assertThat(left.isRated()).isFalse();
            assertThat(Leaving.withdraw(left, new Withdraw(ID, BOB), NOW)).isEmpty();
        }
        GameState game = inTournament(1, 2);
        assertThat(game.after(Leaving.resign(game, new Resign(ID, ADA, null, null), NOW))
                        .isRated())
                .isTrue();
        assertThat(after(60, inTournament()).end())
                .isEqualTo(new GameWon(ID, NOW.plusSeconds(60), Mark.O, Reason.TIMEOUT, List.of()));
    }

    @Test
    void itCanBeCalledOffUntilItIsOverAndNoOtherGameCan() {
        GameState game = arranged(ADA, BOB, 1, 4, 2, 5);
        CancelGame cancel = new CancelGame(ID, null);

        assertThat(game.after(Arranging.cancel(game, cancel, NOW)).end())
                .isEqualTo(new GameAborted(ID, NOW, Reason.CANCELLED));
        assertRefused(VERSION_CONFLICT, () -> Arranging.cancel(game, new CancelGame(ID, 2), NOW));
        assertRefused(GAME_OVER, () -> Arranging.cancel(play(game, 3), cancel, NOW));
        assertRefused(FORBIDDEN, () -> Arranging.cancel(playing(), cancel, NOW));
    }

    @Test
    void aTagHasUpTo64WholePrintableCharacters() {
        assertThat(new Arrangement("🏆".repeat(64)).tag()).hasSize(128);
        for (String tag : List.of("x".repeat(65), "a\0b", "a\nb", "\u009b", "\ud83c")) {
            assertRefused(INVALID_REQUEST, () -> new Arrangement(tag));
        }
    }

    private static GameState after(int seconds, GameState game) {
        return Expiry.expire(game, new ExpireGame(ID, Duration.ofDays(1)), NOW.plusSeconds(seconds)).stream()
                .findFirst()
                .map(game::after)
                .orElse(game);
    }
}
