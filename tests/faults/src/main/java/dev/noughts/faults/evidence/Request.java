package dev.noughts.faults.evidence;

import dev.noughts.faults.wire.Way;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command, sent until it got an answer: the game, or the code of a refusal. Each attempt has its way. */
public record Request(
        Command command,
        Outcome outcome,
        List<Way> ways,
        String code,
        @Nullable GameView answer) {
    /** What the client can conclude. */
    public enum Outcome {
        SUCCEEDED,
        REFUSED,
        /** Refused for a reason that passes, while an earlier attempt may still be on its way. */
        UNKNOWN
    }

    /** One that was sent only over HTTP. */
    public Request(Command command, Outcome outcome, int attempts, String code, @Nullable GameView answer) {
        this(command, outcome, Collections.nCopies(attempts, Way.HTTP), code, answer);
    }

    public int attempts() {
        return ways.size();
    }

    public Way answeredOver() {
        return ways.get(ways.size() - 1);
    }
}
