package dev.noughts.command.moderation;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.util.List;
import java.util.Map;

/** What moderation needs to know that only the read side does. Each answer is refused rather than stale, unless it says so. */
public interface CaseFiles {

    /** A finished game, and the position of its last event. */
    record Played(long position, GameState game) {}

    /** The player's games that ended after a position, in that order. */
    List<Played> finishedGames(PlayerId player, long after, int limit);

    /** For those of these finished games that were rated. */
    Map<GameId, RatingChanges> ratingChanges(List<GameState> games);

    /** The players whose bans are yet to be carried out. It may lag. */
    List<PlayerId> owedBans();
}
