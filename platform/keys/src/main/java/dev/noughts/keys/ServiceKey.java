package dev.noughts.keys;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** All that is known of a key but its token. */
public record ServiceKey(UUID id, String name, List<Scope> scopes, Instant createdAt) {}
