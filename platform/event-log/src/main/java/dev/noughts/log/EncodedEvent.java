package dev.noughts.log;

import java.time.Instant;

/** An event's stored form: a stable type name, the revision of its shape, and JSON. Time is kept to the millisecond. */
public record EncodedEvent(String type, int revision, Instant at, String json) {}
