package dev.noughts.command.lobby;

import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.PlayerId;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Caps a player's unfinished games, and the invitations that wait for them. */
@Component
public final class GameLimit {
    private static final int MOST_UNFINISHED = 1000;
    // More than one host can send, so that nobody can shut everyone else out.
    private static final int MOST_INVITATIONS = 2000;

    private final Quota unfinished;
    private final Quota invitations;

    GameLimit(OpenGames openGames) {
        this.unfinished = new Quota(
                MOST_UNFINISHED,
                openGames::count,
                "You have " + MOST_UNFINISHED
                        + " unfinished games, which is the limit. Finish, resign or abort some first.");
        this.invitations = new Quota(
                MOST_INVITATIONS,
                openGames::countInvitations,
                "That player has " + MOST_INVITATIONS
                        + " invitations waiting, which is the limit. Send them a link game instead.");
    }

    /** Runs an action that may give the player another game, unless they have too many. */
    public Outcome admit(PlayerId player, Supplier<Outcome> action) {
        return unfinished.admit(player, action);
    }

    /** Runs an action that starts this game, unless it invites someone who has too many invitations. */
    public Outcome admitInvitation(StartGame game, Supplier<Outcome> action) {
        return game.opponent() instanceof Opponent.Invited invited
                ? invitations.admit(invited.player(), action)
                : action.get();
    }
}
