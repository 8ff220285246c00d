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
        } else if (rank > entries[size - 1] >> CELL_BITS) {
            size--;
            add(cell, rank);
        }
    }

    boolean contains(int cell) {
        for (int index = 0; index < size; index++) {
            if (cell(index) == cell) {
                return true;
            }
        }
        return false;
    }

    int size() {
        return size;
    }

    int cell(int index) {
        return entries[index] & ((1 << CELL_BITS) - 1);
    }
}
