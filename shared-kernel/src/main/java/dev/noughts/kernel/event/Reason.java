package dev.noughts.kernel.event;

/** Why a game ended. */
public enum Reason {
    LINE,
    RESIGNATION,
    TIMEOUT,
    FULL_BOARD,
    CANCELLED,
    DECLINED,
    EXPIRED
}
