package dev.noughts.log;

import java.time.Instant;
import java.util.UUID;

/** An event and its place in the log. Positions and versions both start at 1. */
public record LogEntry<E>(long position, UUID stream, int version, Instant at, E event) {}
