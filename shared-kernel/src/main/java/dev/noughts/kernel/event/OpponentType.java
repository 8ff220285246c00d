package dev.noughts.kernel.event;

/** How the second seat is filled. */
public enum OpponentType {
    COMPUTER,
    GUEST,
    PLAYER,
    LINK,
    ANYONE;

    /** Whether such a game has both its players from the start. */
    public boolean isSeatedAtOnce() {
        return this == COMPUTER || this == GUEST;
    }
}
