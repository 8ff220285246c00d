package dev.noughts.kernel.search;

/**
 * What a mark on a free cell would make in one direction, weakest first. A two leaves a line three marks short, and a
 * three leaves it two short. The pictures are for five in a row, with {@code o} for the other side or the edge.
 */
enum Shape {
    NONE,
    /** {@code oxx...o}: one line, with no room to either side. */
    CRAMPED_TWO,
    /** {@code oxx....} or {@code x...x}: one line. */
    CLOSED_TWO,
    /** {@code .x..x.}: two lines. */
    WIDE_TWO,
    /** {@code ..x.x..}: three lines. */
    SPLIT_TWO,
    /** {@code ...xx...}: four lines or more. */
    OPEN_TWO,
    /** {@code oxxx..o} */
    CRAMPED_THREE,
    /** {@code oxxx...} or {@code x.x.x}: it prepares a four, but no fork. */
    CLOSED_THREE,
    /** {@code .xx.x.} or {@code o.xxx..}: it prepares one fork. */
    SPLIT_THREE,
    /** {@code ..xxx..} */
    OPEN_THREE,
    /** {@code oxxxx.o} */
    CRAMPED_FOUR,
    /** {@code oxxxx..} or {@code xx.xx}: it leaves one winning cell. */
    CLOSED_FOUR,
    /** {@code .xxxx.} or {@code x.xxx.x}: it leaves two. */
    OPEN_FOUR,
    /** It wins. */
    FIVE;

    /** From 0 for the weakest. */
    @SuppressWarnings("EnumOrdinal") // The order of the constants is their meaning.
    int rank() {
        return ordinal();
    }

    boolean isAtLeast(Shape other) {
        return rank() >= other.rank();
    }
}
