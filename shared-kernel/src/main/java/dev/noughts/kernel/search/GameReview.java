package dev.noughts.kernel.search;

import java.util.List;

/**
 * Every move of a game, in order.
 *
 * @param exact whether every position was solved
 */
public record GameReview(boolean exact, List<MoveReview> moves) {
    public GameReview {
        moves = List.copyOf(moves);
    }
}
