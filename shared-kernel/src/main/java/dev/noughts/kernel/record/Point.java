package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Size;

/** A column and a row, from 1, on a board whose size may not be known yet. */
record Point(int column, int row) {
    /** The column or row that a lower-case letter stands for. */
    static int number(char letter) {
        return letter - 'a' + 1;
    }

    static String letter(int number) {
        return Character.toString('a' + number - 1);
    }

    /** Reads a lower-case letter and a number, such as {@code h9}. */
    static Point labelled(String label) {
        return new Point(number(label.charAt(0)), Integer.parseInt(label.substring(1)));
    }

    /** Its square's number, or 0 if it is off the board. */
    int on(Size size) {
        return size.contains(row, column) ? size.square(row, column) : 0;
    }

    @Override
    public String toString() {
        return column >= 1 && column <= number('z') && row >= 0 ? letter(column) + row : column + "," + row;
    }
}
