package dev.noughts.server.settings;

/** A side of the service that a node can run. */
public enum Role {
    COMMAND,
    QUERY
}
