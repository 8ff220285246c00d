package dev.noughts.faults.evidence;

/** What a player asked for, or the operator for an arranged game's host. One that names a game is meant to be the event after {@code version}. */
public record Command(String key, Kind kind, String player, String game, int version, int square) {
    /** The kinds of request. */
    public enum Kind {
        START,
        ARRANGE,
        QUICK_MATCH,
        REMATCH,
        JOIN,
        MOVE,
        RESIGN,
        ABORT
    }

    /** Whether the answer says which game it led to. */
    public boolean findsAGame() {
        return kind == Kind.START || kind == Kind.ARRANGE || kind == Kind.QUICK_MATCH || kind == Kind.REMATCH;
    }
}
