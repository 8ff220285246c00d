package dev.noughts.kernel.fairplay;

import java.time.Instant;
import java.util.UUID;

/** An event outside any game. Stored ones are found again by how their streams' ids are derived, which never changes. */
public sealed interface FairPlayEvent permits SeasonStarted, GameVoided, BanEvent {

    UUID stream();

    Instant at();
}
