package dev.noughts.query.feed;

import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.query.bus.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games that ended, or were voided, after a position. The {@code epoch} is as in {@link ListEvents}. */
public record ListResults(long after, int limit, @Nullable String epoch) implements Query<ListResults.Page> {
    /** {@code position} is that of the game's last event, or of {@code voiding} if the item tells of that. */
    public record Item(
            long position, GameState game, @Nullable GameVoided voiding) {}

    /** {@code readTo} is past the last result if other events follow it. */
    public record Page(List<Item> results, String epoch, long readTo) {}
}
