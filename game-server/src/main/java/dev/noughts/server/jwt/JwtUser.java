package dev.noughts.server.jwt;

import dev.noughts.players.ExternalId;
import dev.noughts.players.Name;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Whom a valid JWT vouches for, and until when. The name is null if it has none that a player could have. */
public record JwtUser(ExternalId id, @Nullable Name name, Instant expires) {}
