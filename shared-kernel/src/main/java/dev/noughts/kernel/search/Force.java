package dev.noughts.kernel.search;

/** How hard a mark on a cell would press the other side. */
enum Force {
    QUIET,
    /** A four that prepares no other. */
    IDLE_FOUR,
    /** A four that prepares another, in a different direction. */
    LIVE_FOUR,
    FORK,
    WIN;

    /** From 0 for the weakest. */
    @SuppressWarnings("EnumOrdinal") // The order of the constants is their meaning.
    int rank() {
        return ordinal();
    }
}
