package dev.noughts.cli.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;

/** A clock for the whole game, with each side's milliseconds as of the game's latest event. */
public record RunningClock(
        int seconds,
        int increment,
        @JsonProperty("X") long x,
        @JsonProperty("O") long o) {
    public GameClock setting() {
        return new GameClock(seconds, increment);
    }

    public TimeLeft left() {
        return new TimeLeft(x, o);
    }
}
