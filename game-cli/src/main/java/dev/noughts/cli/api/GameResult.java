package dev.noughts.cli.api;

import dev.noughts.cli.json.Json;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.Reason;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
public record GameResult(@Nullable Mark winner, Reason reason) {
    static GameResult from(Json json) {
        return new GameResult(
                json.find("winner").map(mark -> mark.word(Mark.class)).orElse(null),
                json.get("reason").word(Reason.class));
    }

    public boolean isTie() {
        return reason == Reason.FULL_BOARD;
    }
}
