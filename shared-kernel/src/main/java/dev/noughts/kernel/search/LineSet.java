package dev.noughts.kernel.search;

/** A set of lines that adds and removes in constant time. */
final class LineSet {
    private final short[] members;
    private final short[] places;
    private int size;

    LineSet(Lines lines) {
        members = new short[lines.numbers()];
        places = new short[lines.numbers()];
    }

    void add(int line) {
        places[line] = (short) size;
        members[size++] = (short) line;
    }

    void remove(int line) {
        short last = members[--size];
        members[places[line]] = last;
        places[last] = places[line];
    }

    int size() {
        return size;
    }

    int get(int index) {
        return members[index];
    }
}
