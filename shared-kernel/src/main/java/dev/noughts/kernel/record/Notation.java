package dev.noughts.kernel.record;

import java.util.function.Consumer;

/** One way of writing games down. Lines end with a line feed by the time that a notation sees them. */
interface Notation {
    /** Where in the text this notation first shows, or -1. */
    int start(String text);

    /** Hands over the text of each game, without reading it. The text begins at its {@link #start}. */
    void split(String text, Consumer<String> games);

    Draft read(String game);
}
