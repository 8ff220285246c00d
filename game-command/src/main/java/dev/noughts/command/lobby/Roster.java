package dev.noughts.command.lobby;

import dev.noughts.kernel.identity.PlayerId;

/** What the write side needs to know of accounts, which are not in the log. */
public interface Roster {
    boolean hasLeft(PlayerId player);
}
