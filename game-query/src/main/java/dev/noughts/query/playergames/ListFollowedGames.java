package dev.noughts.query.playergames;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import java.util.List;

/**
 * A page of what a player's stream opens with: the games that ended up to the position {@code endedBy}, in that order,
 * and then unfinished games and invitations, oldest first.
 */
public record ListFollowedGames(PlayerId player, Place after, long endedBy, int limit)
        implements Query<ListFollowedGames.Page> {

    /** How far each of the two parts has been read, as positions in the log. */
    public record Place(long ended, long started) {}

    /** A game, and the position of its last event. */
    public record Entry(Place place, GameState game, long changed) {}

    public record Page(List<Entry> entries, boolean last) {}

    /** A stream that began from a stale list would miss those games for good. */
    @Override
    public boolean needsEveryEvent() {
        return true;
    }
}
