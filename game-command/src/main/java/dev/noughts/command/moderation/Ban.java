package dev.noughts.command.moderation;

import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.PlayerBanned;

/** A player's latest ban, after {@code version} events of their stream. */
public record Ban(PlayerBanned terms, BanEvent last, int version) {

    public boolean holds() {
        return !(last instanceof BanLifted);
    }

    /** Whether games may be left to end, or results to void. */
    boolean isOwed() {
        return last instanceof PlayerBanned;
    }
}
