package dev.noughts.players;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import org.jspecify.annotations.Nullable;

/** A player as the API shows them. */
public record Player(String id, String name, String kind, boolean bot) {
    static final String DELETED = "Deleted player";

    static Player computer(Level level) {
        return new Player(level.player().value(), "Computer (" + Words.of(level) + ")", "computer", false);
    }

    static Player stored(String id, @Nullable String name, boolean guest) {
        return new Player(id, requireNonNullElse(name, DELETED), guest ? "guest" : "person", new PlayerId(id).isBot());
    }

    public boolean hasLeft() {
        return name.equals(DELETED);
    }

    boolean isGuest() {
        return kind.equals("guest");
    }

    public PlayerId playerId() {
        return new PlayerId(id);
    }
}
