package dev.noughts.kernel.tournament;

/** The stages of a tournament. */
public enum TournamentStatus {
    OPEN,
    PLAYING,
    FINISHED,
    CANCELLED
}
