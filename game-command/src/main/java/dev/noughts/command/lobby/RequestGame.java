package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Name;
import org.jspecify.annotations.Nullable;

/**
 * A player's wish for a game. It names people, where {@link StartGame} knows only ids.
 *
 * @param opponentId whom to invite, as it was typed, if there is no name
 * @param as the guest who takes the player's own seat
 * @param attended whether a quick match waits only while its player is connected
 */
public record RequestGame(
        PlayerId player,
        OpponentType type,
        Level level,
        @Nullable Name opponentName,
        @Nullable String opponentId,
        @Nullable Name as,
        Mark mark,
        Settings settings,
        boolean attended)
        implements PlayerRequest {
    public RequestGame {
        if (as != null && opponentName != null && as.folded().equals(opponentName.folded())) {
            throw INVALID_REQUEST.because("as and opponent.name are the same guest. Give the two different names.");
        }
    }

    @Override
    public String scope() {
        return "start";
    }

    @Override
    public String meaning() {
        return PlayerRequest.lines(
                        Words.of(type), Words.of(level), folded(opponentName), folded(as), mark, settings.meaning())
                + (attended ? "\nattended" : "")
                + (opponentId == null ? "" : "\nid " + opponentId);
    }

    private static @Nullable String folded(@Nullable Name name) {
        return name == null ? null : name.folded();
    }
}
