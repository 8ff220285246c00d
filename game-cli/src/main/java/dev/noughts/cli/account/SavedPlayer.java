package dev.noughts.cli.account;

/** A token, and the name it had when last used. */
record SavedPlayer(String name, String token) {}
