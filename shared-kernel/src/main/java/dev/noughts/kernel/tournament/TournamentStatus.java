package dev.noughts.kernel.tournament;

/** The stages of a tournament. */
public enum TournamentStatus {
    OPEN,
    PLAYING,
    FINISHED,
    CANCELLED;

    public boolean isOver() {
        return this == FINISHED || this == CANCELLED;
    }
}
