package dev.noughts.kernel.event;

/** How the second seat is filled. */
public enum OpponentType {
    COMPUTER,
    GUEST,
    PLAYER,
    LINK,
    ANYONE
}
