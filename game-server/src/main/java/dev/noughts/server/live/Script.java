package dev.noughts.server.live;

import dev.noughts.kernel.game.GameState;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * What one stream says: its past, then the live frames that the past did not cover. Used by one thread at a time.
 *
 * @param <F> a live frame
 */
public interface Script<F> {
    /** Reads the past that follows the last message taken, so a page can be thrown away and read again. */
    Page read();

    /** The message for a live frame, if it is news. Asked only after the whole past is taken. */
    @Nullable
    Message live(F frame);

    /** Whether it is of one game or tournament, whose last frame has been taken. */
    boolean isComplete();

    /** Whether the last message taken is the last there will be. */
    default boolean hasEnded() {
        return isComplete();
    }

    record Message(long id, Object data) {}

    /** Messages that are made as they are taken, about how much heap they hold, and whether they end the past. */
    record Page(Iterator<Message> messages, long bytes, boolean last) {}

    /** A game's heap at most: its record, a reference for each square, and a boxed number for each move. */
    static long bytesOf(GameState game) {
        return 600
                + 4L * game.board().size().squares()
                + 20L * game.board().moves().size();
    }
}
