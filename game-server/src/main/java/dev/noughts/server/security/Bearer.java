package dev.noughts.server.security;

/** Whoever has presented a token, or none. */
public sealed interface Bearer permits Caller, Operator, Stranger {}
