package dev.noughts.kernel.board;

/** Which game is being played: the board's size, and what wins on it. */
public record Rules(Size size) {
    public static final Rules CLASSIC = new Rules(Size.CLASSIC);

    /** Reads the form that {@link #toString()} writes. */
    public static Rules parse(String text) {
        return new Rules(Size.parse(text));
    }

    /** Whether this many marks in an unbroken line win. */
    public boolean wins(int run) {
        return run >= size.inARow();
    }

    /** A stored format: it is in derived ids, idempotency keys and rows. */
    @Override
    public String toString() {
        return size.toString();
    }
}
