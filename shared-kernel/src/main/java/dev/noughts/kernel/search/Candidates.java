package dev.noughts.kernel.search;

import java.util.Arrays;

/** Cells to try, kept in order of rank, highest first. */
final class Candidates {
    private static final int CELL_BITS = 9;

    private int[] entries = new int[16];
    private int size;

    /** One reusable list for each ply, so that searching allocates nothing. */
    static Candidates[] forEachPly(Position position) {
        Candidates[] lists = new Candidates[position.cells() + 1];
        Arrays.setAll(lists, ply -> new Candidates());
        return lists;
    }

    Candidates cleared() {
        size = 0;
        return this;
    }

    void add(int cell, int rank) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        int entry = rank << CELL_BITS | cell;
        int place = size++;
        for (; place > 0 && entries[place - 1] < entry; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
    }

    /** Adds the cell only if it is among the highest {@code most}. */
    void offer(int cell, int rank, int most) {
        if (size < most) {
            add(cell, rank);
        } else if (rank > rank(size - 1)) {
            size--;
            add(cell, rank);
        }
    }

    /** Puts the cell first, if it is there, whatever its rank. */
    void bringForward(int cell) {
        int index = indexOf(cell);
        if (index > 0) {
            int entry = entries[index];
            System.arraycopy(entries, 0, entries, 1, index);
            entries[0] = entry;
        }
    }

    void retain(Candidates others) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (others.contains(cell(index))) {
                entries[kept++] = entries[index];
            }
        }
        size = kept;
    }

    boolean contains(int cell) {
        return indexOf(cell) >= 0;
    }

    int size() {
        return size;
    }

    int cell(int index) {
        return entries[index] & ((1 << CELL_BITS) - 1);
    }

    int rank(int index) {
        return entries[index] >> CELL_BITS;
    }

    private int indexOf(int cell) {
        int index = size - 1;
        while (index >= 0 && cell(index) != cell) {
            index--;
        }
        return index;
    }
}
