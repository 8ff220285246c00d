package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_YOUR_TURN;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_TAKEN;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import java.time.Instant;
import java.util.List;

/** Claiming a square. */
public final class Moves {
    private Moves() {}

    /** The move, followed by the result if it ends the game. The order of the checks is part of the API. */
    public static List<GameEvent> claim(GameState game, ClaimSquare command, Instant now) {
        Checks.seated(game, command.player());
        Checks.atExpectedVersion(game, command);
        Checks.inPlay(game);
        Board board = game.board();
        Mark mark = board.turn();
        if (!game.isPlayedBy(command.player(), mark)) {
            throw NOT_YOUR_TURN.because("It is " + mark + "'s turn. Wait for their move.");
        }
        int square = command.choice().on(board.size());
        if (!board.isFree(square)) {
            throw SQUARE_TAKEN.because(
                    "Square " + square + " is taken by " + board.at(square) + ". Choose a free one.");
        }

        SquareClaimed move = new SquareClaimed(game.id(), now, mark, square);
        Board after = board.claim(square);
        if (after.winner() != null) {
            return List.of(move, new GameWon(game.id(), now, mark, Reason.LINE, after.line()));
        }
        return after.isOver() ? List.of(move, new GameDrawn(game.id(), now, Reason.FULL_BOARD)) : List.of(move);
    }
}
