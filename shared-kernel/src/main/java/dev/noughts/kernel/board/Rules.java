package dev.noughts.kernel.board;

/** Which game is being played: the board's size, and what wins on it. */
public record Rules(Size size, Rule rule) {
    public static final Rules CLASSIC = new Rules(Size.CLASSIC);
    private static final String EXACT_SUFFIX = "-exact";

    public Rules(Size size) {
        this(size, Rule.FREE);
    }

    /** Reads the form that {@link #toString()} writes. */
    public static Rules parse(String text) {
        return text.endsWith(EXACT_SUFFIX)
                ? new Rules(Size.parse(text.substring(0, text.length() - EXACT_SUFFIX.length())), Rule.EXACT)
                : new Rules(Size.parse(text));
    }

    /** Whether this many marks in an unbroken line win. */
    public boolean wins(int run) {
        return rule == Rule.EXACT ? run == size.inARow() : run >= size.inARow();
    }

    /** A stored format: it is in derived ids, idempotency keys and rows. */
    @Override
    public String toString() {
        return rule == Rule.EXACT ? size + EXACT_SUFFIX : size.toString();
    }
}
