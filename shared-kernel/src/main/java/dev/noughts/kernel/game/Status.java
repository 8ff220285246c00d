package dev.noughts.kernel.game;

/** Where a game stands. */
public enum Status {
    WAITING,
    PLAYING,
    WON,
    DRAWN,
    ABORTED;

    public boolean isOver() {
        return this != WAITING && this != PLAYING;
    }
}
