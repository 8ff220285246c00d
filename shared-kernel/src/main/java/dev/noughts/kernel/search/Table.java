package dev.noughts.kernel.search;

/** A transposition table of fixed size: what was found for a position's key. A newer entry replaces an older. */
final class Table {
    static final int MISSING = -1;

    /** Just under half a megabyte of keys: the collector treats larger arrays as a special, slower case. */
    static final int SLOTS = 65_000;

    private long[] keys = {};
    private int[] findings = {};

    /** What was stored for this key, or {@link #MISSING}. */
    int get(long key) {
        return keys.length > 0 && keys[index(key)] == key ? findings[index(key)] - 1 : MISSING;
    }

    /** Stores a finding, which must not be negative. Memory is taken only now, since many calls store nothing. */
    void put(long key, int finding) {
        if (keys.length == 0) {
            keys = new long[SLOTS];
            findings = new int[SLOTS];
        }
        keys[index(key)] = key;
        findings[index(key)] = finding + 1;
    }

    private static int index(long key) {
        return (int) (((key >>> 32) * SLOTS) >>> 32);
    }
}
