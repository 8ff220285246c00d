package dev.noughts.command.game;

import dev.noughts.command.bus.Aggregates;
import dev.noughts.kernel.identity.PlayerId;

/** Who may begin a game with whom, which no game's log can tell. */
public interface Pairings extends Aggregates.Resource {
    /** Refuses two players who are to be kept apart. */
    void require(PlayerId one, PlayerId other);
}
