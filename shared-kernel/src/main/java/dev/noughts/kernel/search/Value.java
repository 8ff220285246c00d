package dev.noughts.kernel.search;

/** What perfect play brings the side that moves. Anything not proved is {@link #UNKNOWN}. */
public enum Value {
    WIN,
    DRAW,
    LOSS,
    UNKNOWN;

    /** The same outcome, seen by the other side. */
    Value reversed() {
        return switch (this) {
            case WIN -> LOSS;
            case LOSS -> WIN;
            case DRAW, UNKNOWN -> this;
        };
    }
}
