package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LATE_TO_ABORT;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.EVE;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.aborted;
import static dev.noughts.kernel.rules.Games.assertRefused;
import static dev.noughts.kernel.rules.Games.guests;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeavingTest {
    @Test
    void whoeverResignsLosesWhetherOrNotItIsTheirTurn() {
        assertThat(resign(playing(), ADA, null).winner()).isEqualTo(Mark.O);
        assertThat(resign(playing(), BOB, null).winner()).isEqualTo(Mark.X);
        assertThat(resign(playing(), BOB, Mark.O).end().reason()).isEqualTo(Reason.RESIGNATION);
    }

    @Test
    void nobodyResignsForAnybodyElse() {
        assertRefused(INVALID_REQUEST, () -> resign(playing(), ADA, Mark.O));
        assertRefused(NOT_A_PLAYER, () -> resign(playing(), EVE, null));
    }

    @Test
    void inAGuestGameTheSideToMoveResignsUnlessAMarkIsNamed() {
        assertThat(resign(guests(1), ADA, null).winner()).isEqualTo(Mark.X);
        assertThat(resign(guests(1), ADA, Mark.X).winner()).isEqualTo(Mark.O);
    }

    @Test
    void onlyAGameInPlayCanBeResigned() {
        assertRefused(GAME_NOT_STARTED, () -> resign(started(new Opponent.Link()), ADA, null));
        assertRefused(GAME_OVER, () -> resign(playing(1, 4, 2, 5, 3), BOB, null));
        assertRefused(VERSION_CONFLICT, () -> Leaving.resign(playing(), new Resign(ID, ADA, null, 1), NOW));
    }

    @Test
    void aGameCanBeAbortedUntilBothHaveMovedAndAGuestGameAtAnyTime() {
        assertThat(abort(playing(1), BOB).status()).isEqualTo(Status.ABORTED);
        assertThat(abort(guests(1, 2, 3), ADA).end().reason()).isEqualTo(Reason.CANCELLED);
        assertRefused(TOO_LATE_TO_ABORT, () -> abort(playing(1, 2), ADA));
        assertRefused(GAME_OVER, () -> abort(aborted(playing()), ADA));
        assertRefused(NOT_A_PLAYER, () -> abort(playing(), EVE));
        assertRefused(VERSION_CONFLICT, () -> Leaving.abort(playing(), new AbortGame(ID, ADA, 1), NOW));
    }

    @Test
    void theInvitedPlayerDeclinesAndTheHostCancels() {
        GameState invitation = started(new Opponent.Invited(BOB));

        assertThat(abort(invitation, BOB).end().reason()).isEqualTo(Reason.DECLINED);
        assertThat(abort(invitation, ADA).end().reason()).isEqualTo(Reason.CANCELLED);
        assertThat(abort(invitation, BOB).neverBegan()).isTrue();
        assertThat(invitation.neverBegan()).isFalse();
        assertThat(aborted(playing()).neverBegan()).isFalse();
    }

    @Test
    void aDepartingPlayerAbortsWhereTheyMayAndResignsTheRest() {
        Withdraw bob = new Withdraw(ID, BOB);

        assertThat(Leaving.withdraw(playing(1), bob, NOW)).containsExactly(new GameAborted(ID, NOW, Reason.CANCELLED));
        assertThat(Leaving.withdraw(playing(1, 2), bob, NOW))
                .containsExactly(new GameWon(ID, NOW, Mark.X, Reason.RESIGNATION, List.of()));
        assertThat(Leaving.withdraw(aborted(playing()), bob, NOW)).isEmpty();
    }

    private static GameState resign(GameState game, PlayerId player, Mark mark) {
        return game.after(Leaving.resign(game, new Resign(ID, player, mark, null), NOW));
    }

    private static GameState abort(GameState game, PlayerId player) {
        return game.after(Leaving.abort(game, new AbortGame(ID, player, null), NOW));
    }
}
