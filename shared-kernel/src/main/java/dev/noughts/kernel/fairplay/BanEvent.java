package dev.noughts.kernel.fairplay;

import dev.noughts.kernel.identity.PlayerId;
import java.util.UUID;

/** A player is banned unless their stream is empty or ends with {@link BanLifted}. */
public sealed interface BanEvent extends FairPlayEvent permits PlayerBanned, BanCarriedOut, BanLifted {

    PlayerId player();

    @Override
    default UUID stream() {
        return StreamIds.ofBans(player());
    }
}
