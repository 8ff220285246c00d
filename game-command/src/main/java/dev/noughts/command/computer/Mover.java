package dev.noughts.command.computer;

/** Plays the computer's moves. */
interface Mover {
    /** Returns at once, and promises nothing: a move that stays owed is asked for again. */
    void play(ComputerSeat seat);
}
