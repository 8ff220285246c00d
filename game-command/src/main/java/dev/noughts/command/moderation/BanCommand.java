package dev.noughts.command.moderation;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.identity.PlayerId;

/** What {@link Conduct} is asked. */
sealed interface BanCommand {

    PlayerId player();

    /** Begins the player's stream. */
    record BanPlayer(PlayerId player, boolean voidResults, Attribution by) implements BanCommand {}

    record BanAgain(PlayerId player, boolean voidResults, Attribution by) implements BanCommand {}

    /** Says that the ban has been carried out as it stood at this version. */
    record CompleteBan(PlayerId player, int version) implements BanCommand {}

    record LiftBan(PlayerId player, Attribution by) implements BanCommand {}
}
