package dev.noughts.cli.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a game did to each side's all-time rating. */
public record PointsWon(
        @JsonProperty("X") int x, @JsonProperty("O") int o) {
    /** Such as "Ada +12, Bob -9". */
    public String by(String nameOfX, String nameOfO) {
        return nameOfX + " " + signed(x) + ", " + nameOfO + " " + signed(o);
    }

    private static String signed(int points) {
        return (points < 0 ? "" : "+") + points;
    }
}
