package dev.noughts.faults.evidence;

import org.jspecify.annotations.Nullable;

/** A command, sent until it got an answer: the game, or the code of a refusal. */
public record Request(
        Command command,
        Outcome outcome,
        int attempts,
        String code,
        @Nullable GameView answer) {
    /** What the client can conclude. */
    public enum Outcome {
        SUCCEEDED,
        REFUSED,
        /** Refused for a reason that passes, while an earlier attempt may still be on its way. */
        UNKNOWN
    }
}
