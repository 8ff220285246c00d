package dev.noughts.faults.check;

/** One broken promise. */
public record Finding(Promise promise, String detail) {
    /** What the service promises, whatever fails. */
    public enum Promise {
        NOTHING_ACKNOWLEDGED_IS_LOST,
        NOTHING_HAPPENS_TWICE_OR_UNASKED,
        REFUSALS_ARE_EARNED,
        THE_LOG_IS_WHOLE_AND_LEGAL,
        VIEWS_EQUAL_A_RECOUNT,
        STREAMS_SEE_EACH_EVENT_ONCE,
        NO_GAME_IS_LEFT_WAITING,
        ANSWERS_KEEP_THE_CONTRACT,
        LOGS_HOLD_NO_SECRET_OR_ERROR
    }
}
