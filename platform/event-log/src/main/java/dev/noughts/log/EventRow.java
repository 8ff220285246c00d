package dev.noughts.log;

import java.util.UUID;

/** An undecoded event and its place in the log. */
public record EventRow(long position, UUID stream, int version, EncodedEvent event) {}
