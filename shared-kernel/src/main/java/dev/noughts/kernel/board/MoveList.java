package dev.noughts.kernel.board;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import java.util.List;

/** Moves that somebody has written down. A refusal names the one that is wrong. */
public final class MoveList {
    private MoveList() {}

    /** The position after the moves in this field of a request. */
    public static Board play(String field, Rules rules, Mark first, List<Integer> moves) {
        Board board = Board.empty(rules, first);
        for (int square : moves) {
            if (board.isOver() || !board.isFree(square)) {
                String problem = board.isOver()
                        ? "comes after the end of the game"
                        : board.size().contains(square) ? "is already taken" : "is off the board";
                throw INVALID_REQUEST.because(named(field, board.moves().size() + 1, square) + problem + ".");
            }
            board = board.claim(square);
        }
        return board;
    }

    /** An opening is legal, and leaves something to play for. */
    public static void checkOpening(Rules rules, Mark first, List<Integer> opening) {
        if (opening.isEmpty()) {
            return;
        }
        Board board = play("opening", rules, first, opening);
        if (board.isOver()) {
            throw INVALID_REQUEST.because(named("opening", opening.size(), opening.get(opening.size() - 1))
                    + (board.winner() == null ? "fills the board" : "wins the game") + ". Stop before it.");
        }
    }

    private static String named(String field, int number, int square) {
        return "Move " + number + " of " + field + ", square " + square + ", ";
    }
}
