package dev.noughts.cli.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.identity.GameId;
import org.jspecify.annotations.Nullable;

/**
 * One game of a tournament's round, whether or not it gets played, or a bye.
 *
 * @param game is null until its turn, and for good if it is forfeited by then
 * @param result the winner's mark, or why there is none
 */
public record ListedPairing(
        int round,
        int board,
        int leg,
        @JsonProperty("X") String x,
        @JsonProperty("O") @Nullable String o,
        @Nullable GameId game,
        @Nullable String result,
        boolean forfeit,
        boolean voided) {

    public boolean isUnderWay() {
        return game != null && result == null;
    }
}
