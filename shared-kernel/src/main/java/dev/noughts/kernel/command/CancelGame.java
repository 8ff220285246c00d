package dev.noughts.kernel.command;

import dev.noughts.kernel.identity.GameId;
import org.jspecify.annotations.Nullable;

/** Calls an arranged game off, which its players cannot do. */
public record CancelGame(GameId gameId, @Nullable Integer expectedVersion) implements GameCommand {
    /** As {@link PlayerRequest#meaning()}. */
    public String meaning() {
        return PlayerRequest.lines(expectedVersion);
    }
}
