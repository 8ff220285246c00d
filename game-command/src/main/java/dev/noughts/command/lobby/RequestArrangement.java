package dev.noughts.command.lobby;

import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.Arrangement;

/** An operator's wish for a game. Its ids are as they were typed, where those of {@link ArrangeGame} are known players'. */
public record RequestArrangement(String x, String o, Settings settings, Arrangement arrangement) {
    /** As {@link PlayerRequest#meaning()}. */
    public String meaning() {
        return PlayerRequest.lines(x, o, settings.meaning(), arrangement.tag());
    }
}
