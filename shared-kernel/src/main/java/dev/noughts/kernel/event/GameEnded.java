package dev.noughts.kernel.event;

/** The last event of every game. */
public sealed interface GameEnded extends GameEvent permits GameWon, GameDrawn, GameAborted {
    Reason reason();
}
