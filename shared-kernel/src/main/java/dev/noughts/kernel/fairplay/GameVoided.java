package dev.noughts.kernel.fairplay;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A won or drawn game's result was taken back.
 *
 * @param takenBack from the all-time ratings, if it was rated. Like a refund, the event names the amounts
 * @param ban the player whose ban caused it, if one did
 */
public record GameVoided(
        GameId game,
        Instant at,
        @Nullable RatingChanges takenBack,
        @Nullable PlayerId ban,
        Attribution by) implements FairPlayEvent {

    @Override
    public UUID stream() {
        return StreamIds.ofVoiding(game);
    }
}
