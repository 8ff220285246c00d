package dev.noughts.kernel.refusal;

import dev.noughts.kernel.text.Words;
import java.util.Map;

/** Every reason for which a request is turned down. Clients branch on {@link #code()}, so a name never changes. */
public enum RefusalCode {
    INVALID_REQUEST,
    UNAUTHENTICATED,
    NOT_A_PLAYER,
    NOT_FOUND,
    /** @deprecated No refusal of the game: the server names it itself. */
    @Deprecated
    METHOD_NOT_ALLOWED,
    VERSION_CONFLICT,
    GAME_OVER,
    GAME_NOT_STARTED,
    NOT_YOUR_TURN,
    SQUARE_TAKEN,
    SEAT_TAKEN,
    ALREADY_SEATED,
    TOO_LATE_TO_ABORT,
    GAME_NOT_OVER,
    ALREADY_WAITING,
    TOO_MANY_GAMES,
    NAME_TAKEN,
    STORE_NOT_EMPTY,
    TOO_LARGE,
    WRONG_NODE,
    SQUARE_OFF_BOARD,
    IDEMPOTENCY_KEY_REUSED,
    RATE_LIMITED,
    UNAVAILABLE,
    FORBIDDEN,
    BANNED,
    BLOCKED,
    TOURNAMENT_STARTED,
    TOURNAMENT_NOT_STARTED,
    TOURNAMENT_OVER,
    TOURNAMENT_FULL,
    TOO_FEW_PLAYERS,
    ROUND_NOT_OVER;

    public String code() {
        return Words.of(this);
    }

    /** A refusal whose detail tells a person what to do. */
    public Refusal because(String detail) {
        return new Refusal(this, detail, Map.of());
    }

    /** The same, with facts that a program can act on, such as the id of the game in the way. */
    public Refusal because(String detail, Map<String, Object> facts) {
        return new Refusal(this, detail, facts);
    }
}
