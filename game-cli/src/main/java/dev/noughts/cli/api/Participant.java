package dev.noughts.cli.api;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** A person, a bot, a guest or the computer. */
public record Participant(String id, String name, boolean bot) {

    /** An id is a computer's, or has the form of a game's, which is too long to be anyone's name. */
    public static boolean isId(String nameOrId) {
        return GameId.parse(nameOrId).isPresent()
                || Level.playedBy(new PlayerId(nameOrId)).isPresent();
    }

    /** By id, since a name can change. */
    public boolean is(@Nullable Participant other) {
        return other != null && id.equals(other.id);
    }

    /** The name as it is shown, with a bot's mark. */
    public String label() {
        return label(name, bot);
    }

    static String label(String name, boolean bot) {
        return bot ? name + " [bot]" : name;
    }
}
