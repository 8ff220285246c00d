package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * A finished game, as it counts on one board or is taken back from it.
 *
 * @param takenBack what a void takes from a board of ratings; null if the game itself is in the same batch
 */
public record Result(
        LeaderboardKey board,
        GameState game,
        boolean voiding,
        @Nullable RatingChanges takenBack) {

    public Result(LeaderboardKey board, GameState game, boolean voiding) {
        this(board, game, voiding, null);
    }

    Tally of(Mark side) {
        Tally forX = voiding ? Tally.NONE.minus(Tally.of(game)) : Tally.of(game);
        return side == Mark.X ? forX : forX.reversed();
    }

    Line line(Mark side) {
        return new Line(board, requireNonNull(game.players().of(side)));
    }

    record Line(LeaderboardKey board, PlayerId player) {}
}
