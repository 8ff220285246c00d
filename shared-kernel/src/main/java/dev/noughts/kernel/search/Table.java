package dev.noughts.kernel.search;

/** A transposition table of fixed size: what was found for a position's key. A newer entry replaces an older. */
final class Table {
    static final int MISSING = -1;

    private static final int INDEX_BITS = 16;
    private static final long[] UNUSED = {};

    private long[] keys = UNUSED;
    private int[] findings = {};

    /** What was stored for this key, or {@link #MISSING}. */
    int get(long key) {
        return keys.length > 0 && keys[index(key)] == key ? findings[index(key)] - 1 : MISSING;
    }

    /** Stores a finding, which must not be negative. Memory is taken only now, since many calls store nothing. */
    void put(long key, int finding) {
        if (keys.length == 0) {
            keys = new long[1 << INDEX_BITS];
            findings = new int[1 << INDEX_BITS];
        }
        keys[index(key)] = key;
        findings[index(key)] = finding + 1;
    }

    private static int index(long key) {
        return (int) (key >>> (Long.SIZE - INDEX_BITS));
    }
}
