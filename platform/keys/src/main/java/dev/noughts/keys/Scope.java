package dev.noughts.keys;

/** A group of admin routes. Its word is stored, so a name never changes. */
public enum Scope {
    PLAYERS,
    GAMES,
    RESULTS,
    MODERATION
}
