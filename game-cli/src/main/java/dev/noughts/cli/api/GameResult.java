package dev.noughts.cli.api;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.Reason;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
public record GameResult(@Nullable Mark winner, Reason reason) {

    public boolean isTie() {
        return reason == Reason.FULL_BOARD;
    }
}
