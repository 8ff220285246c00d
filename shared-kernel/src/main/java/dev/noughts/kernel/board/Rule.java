package dev.noughts.kernel.board;

/** Which lines win. */
public enum Rule {
    /** Any line that is long enough. */
    FREE,
    /** Only a line of exactly the length asked for. Play goes on after a longer one. */
    EXACT
}
