package dev.noughts.kernel.search;

/**
 * A transposition table: what was found for a position's key. It grows with the search, so a short one pays for little,
 * up to a limit. Each key has two slots, of which one keeps the greater finding and the other the newer.
 */
final class Table {
    static final long MISSING = 0;

    /** Two slots, each a key and then its finding. */
    private static final int BUCKET = 4;

    private static final int LONGS_PER_MEGABYTE = (1 << 20) / Long.BYTES;

    private final int mostLongs;
    private long[] entries = new long[128 * BUCKET];
    private long stored;

    /** @param megabytes a power of two */
    Table(int megabytes) {
        mostLongs = megabytes * LONGS_PER_MEGABYTE;
    }

    /** What was stored for this key, or {@link #MISSING}. */
    long get(long key) {
        int index = index(key);
        return entries[index] == key ? entries[index + 1] : entries[index + 2] == key ? entries[index + 3] : MISSING;
    }

    /** Stores a finding, which must be above zero. The more work it saves, the greater it should be. */
    void put(long key, long finding) {
        if (++stored > entries.length / BUCKET && entries.length < mostLongs) {
            grow();
        }
        store(key, finding);
    }

    private void store(long key, long finding) {
        int index = index(key);
        if (entries[index] != key && finding >= entries[index + 1]) {
            entries[index + 2] = entries[index];
            entries[index + 3] = entries[index + 1];
        } else if (entries[index] != key) {
            index += 2;
        }
        entries[index] = key;
        entries[index + 1] = finding;
    }

    private void grow() {
        long[] old = entries;
        entries = new long[Math.min(4 * old.length, mostLongs)];
        for (int index = 0; index < old.length; index += 2) {
            if (old[index + 1] != MISSING) {
                store(old[index], old[index + 1]);
            }
        }
    }

    private int index(long key) {
        return (int) key & (entries.length - BUCKET);
    }
}
