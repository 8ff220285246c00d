package dev.noughts.kernel.record;

import dev.noughts.kernel.record.Givens.Gap;
import java.util.List;

/** What came of reading one game of a file. */
public sealed interface Reading {
    /** The game's place in its file, from 1. */
    int number();

    /**
     * A game that can be shown.
     *
     * @param notes what the reader should know, such as each assumption and the option that overrides it
     * @param assumed what neither the record nor the reader said
     */
    record Opened(int number, GameRecord game, List<String> notes, List<Gap> assumed) implements Reading {}

    /**
     * A game that cannot be shown.
     *
     * @param problem names the game and the move
     * @param needs the options that may let it open
     */
    record Broken(int number, String problem, List<Gap> needs) implements Reading {}
}
