package dev.noughts.kernel.search;

/** Which threats the attacker tries in a {@link ThreatSearch}. The fewer, the quicker, and the more wins are missed. */
enum Style {
    /** Each threat is in reach of the one before, and each closing four prepares another. Most wins are so. */
    DIRECT(1),
    /** Each threat is in reach of the one before. */
    CONNECTED(2),
    /** Threats come in any order, but each closing four prepares another. */
    PURPOSEFUL(3),
    /** Every threat, in every order. */
    EXHAUSTIVE(4);

    /** Keeps the styles apart in the table, since what fails in one may succeed in another. */
    private final long salt;

    Style(int number) {
        salt = number * 0x9E3779B97F4A7C15L;
    }

    long salt() {
        return salt;
    }

    boolean staysInReach() {
        return this == DIRECT || this == CONNECTED;
    }

    boolean skipsIdleFours() {
        return this == DIRECT || this == PURPOSEFUL;
    }
}
