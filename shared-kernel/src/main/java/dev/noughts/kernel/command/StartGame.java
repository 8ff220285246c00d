package dev.noughts.kernel.command;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Starts a game in which the host's side has {@code mark}. */
public record StartGame(
        GameId gameId,
        PlayerId host,
        Opponent opponent,
        Mark mark,
        Settings settings,
        @Nullable GameId previous) implements GameCommand {
    /** The same game under another id. */
    public StartGame as(GameId id) {
        return new StartGame(id, host, opponent, mark, settings, previous);
    }
}
