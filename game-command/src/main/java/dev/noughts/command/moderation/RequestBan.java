package dev.noughts.command.moderation;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.identity.PlayerId;

/** An operator's wish to ban someone. */
public record RequestBan(PlayerId player, boolean voidResults, Attribution by) {}
