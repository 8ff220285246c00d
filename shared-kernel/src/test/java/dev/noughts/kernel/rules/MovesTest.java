package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_YOUR_TURN;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_OFF_BOARD;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.EVE;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.NO_OUTAGE;
import static dev.noughts.kernel.rules.Games.assertRefused;
import static dev.noughts.kernel.rules.Games.claim;
import static dev.noughts.kernel.rules.Games.guests;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovesTest {
    @Test
    void aWinOnTheNinthMoveIsAWin() {
        GameState game = playing(1, 2, 3, 4, 5, 6, 8, 7, 9);

        assertThat(game.board().rows()).containsExactly("XOX", "OXO", "OXX");
        assertThat(game.end()).isEqualTo(new GameWon(ID, NOW, Mark.X, Reason.LINE, List.of(1, 5, 9)));
    }

    @Test
    void aMoveThatMakesTwoLinesReportsBoth() {
        assertThat(playing(2, 5, 3, 6, 4, 8, 7, 9, 1).board().line()).containsExactly(1, 2, 3, 4, 7);
    }

    @Test
    void aLongerLineWinsToo() {
        GameState game = playing(new Size(3, 5, 3), null, 1, 6, 2, 7, 4, 11, 5, 12, 3);

        assertThat(game.board().line()).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void aLineDoesNotWrapAroundTheEdge() {
        assertThat(playing(new Size(4, 4, 3), null, 3, 9, 4, 16, 5).status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void theLargestBoardIsWonInItsLastCorner() {
        GameState game = playing(new Size(20, 20, 3), null, 358, 1, 379, 2, 400);

        assertThat(game.board().line()).containsExactly(358, 379, 400);
    }

    @Test
    void theChecksComeInTheOrderThatTheApiPromises() {
        GameState over = playing(1, 4, 2, 5, 3);
        SquareChoice offBoard = SquareChoice.of(99);

        assertRefused(NOT_A_PLAYER, () -> Moves.claim(over, new ClaimSquare(ID, EVE, offBoard, 1), NOW, NO_OUTAGE));
        assertRefused(VERSION_CONFLICT, () -> Moves.claim(over, new ClaimSquare(ID, BOB, offBoard, 1), NOW, NO_OUTAGE));
        assertRefused(GAME_OVER, () -> Moves.claim(over, new ClaimSquare(ID, BOB, offBoard, 8), NOW, NO_OUTAGE));
        assertRefused(
                GAME_NOT_STARTED, () -> Moves.claim(started(new Opponent.Link()), claim(ADA, 99), NOW, NO_OUTAGE));
        assertRefused(NOT_YOUR_TURN, () -> Moves.claim(playing(1), claim(ADA, 99), NOW, NO_OUTAGE));
        assertRefused(SQUARE_OFF_BOARD, () -> Moves.claim(playing(1), claim(BOB, 10), NOW, NO_OUTAGE));
        assertRefused(SQUARE_OFF_BOARD, () -> Moves.claim(playing(1), claim(BOB, 0), NOW, NO_OUTAGE));
        assertRefused(SQUARE_TAKEN, () -> Moves.claim(playing(1), claim(BOB, 1), NOW, NO_OUTAGE));
    }

    @Test
    void anInvitedPlayerIsToldToJoinFirst() {
        GameState invitation = started(new Opponent.Invited(BOB));

        assertThat(assertRefused(NOT_A_PLAYER, () -> Moves.claim(invitation, claim(BOB, 1), NOW, NO_OUTAGE)))
                .hasMessageContaining("Join");
        assertThat(assertRefused(NOT_A_PLAYER, () -> Moves.claim(invitation, claim(EVE, 1), NOW, NO_OUTAGE)))
                .hasMessageContaining("watch");
    }

    @Test
    void onlyTheHostMovesInAGuestGameAndForBothSides() {
        assertThat(guests(1, 5).board().rows()).containsExactly("X..", ".O.", "...");
        assertRefused(NOT_A_PLAYER, () -> Moves.claim(guests(1), claim(BOB, 5), NOW, NO_OUTAGE));
    }

    @Test
    void aSquareCanBeNamedByRowAndColumn() {
        Size size = new Size(3, 4, 3);

        assertThat(new SquareChoice(null, 2, 4).on(size)).isEqualTo(8);
        assertThat(new SquareChoice(9, 3, 1).on(size)).isEqualTo(9);
        assertRefused(SQUARE_OFF_BOARD, () -> new SquareChoice(null, 1, 5).on(size));
        assertRefused(SQUARE_OFF_BOARD, () -> new SquareChoice(null, 4, 1).on(size));
        assertRefused(INVALID_REQUEST, () -> new SquareChoice(7, 2, 4).on(size));
        assertRefused(INVALID_REQUEST, () -> new SquareChoice(5, 1, 5).on(size));
        assertThat(assertRefused(INVALID_REQUEST, () -> new SquareChoice(null, 2, null)))
                .hasMessageEndingWith("add column.");
        assertRefused(INVALID_REQUEST, () -> new SquareChoice(null, null, null));
    }
}
