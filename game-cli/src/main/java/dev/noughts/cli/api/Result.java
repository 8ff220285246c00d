package dev.noughts.cli.api;

import dev.noughts.cli.json.Json;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.Reason;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
public record Result(@Nullable Mark winner, Reason reason) {
    static Result from(Json json) {
        return new Result(
                json.find("winner").map(mark -> mark.word(Mark.class)).orElse(null),
                json.get("reason").word(Reason.class));
    }

    public boolean isTie() {
        return reason == Reason.FULL_BOARD;
    }
}
