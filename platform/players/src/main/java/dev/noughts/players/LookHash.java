package dev.noughts.players;

import java.util.List;

/** All that is stored of a {@link Look}. */
record LookHash(long shape, long spelling) {
    boolean imitates(LookHash other) {
        return shape == other.shape && spelling != other.spelling;
    }

    static List<LookHash> allOf(Name name) {
        return Look.allOf(name).stream().map(Look::hash).toList();
    }
}
