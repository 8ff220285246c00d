package dev.noughts.server.web;

import org.jspecify.annotations.Nullable;

/** A small JSON answer for a busy route: 200, or 201 if it has the {@code location} of something new. */
public record JsonAnswer(Object body, @Nullable String location) {}
