package dev.noughts.cli.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.board.Mark;
import org.jspecify.annotations.Nullable;

/** Who sits in each of a game's seats, if anyone does. */
public record Lineup(
        @JsonProperty("X") @Nullable Participant x,
        @JsonProperty("O") @Nullable Participant o) {
    public @Nullable Participant at(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
