package dev.noughts.kernel.search;

/**
 * What one side can still make of the board, kept up to date line by line.
 *
 * <p>Each cell has a tally of the open lines through it, packed in a {@code long} so that a change costs one addition:
 * their summed appeal in the low half; above it, four bits for each direction count the lines three marks short; above
 * those, the lines two marks short.
 */
final class Prospects {
    /** Indexed by the marks that a line lacks: what holding it is worth, and how much it invites another mark. */
    private static final int[] WORTH = {0, 60, 30, 11, 1};

    private static final int[] APPEAL = {0, 60, 26, 18, 4};
    private static final int DOUBLE_THREAT_APPEAL = 120;

    private static final int THREES = 32;
    private static final int FOURS = 48;

    private final Lines lines;
    private final int length;
    private final int blocked;
    private final int[] worthByMarks;
    private final long[] tallyByMarks;
    private final long[] tallies;
    private final LineSet oneShort;
    private final LineSet twoShort;
    private int worth;

    Prospects(Lines lines) {
        this.lines = lines;
        length = lines.length();
        blocked = length + 1;
        oneShort = new LineSet(lines);
        twoShort = new LineSet(lines);
        worthByMarks = new int[blocked + 1];
        tallyByMarks = new long[(blocked + 1) * Lines.DIRECTIONS];
        for (int marks = 0; marks < length; marks++) {
            int lacking = length - marks;
            boolean weighed = marks > 0 && lacking < WORTH.length;
            worthByMarks[marks] = marks + (weighed ? WORTH[lacking] : 0);
            for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
                long count = lacking == 2 ? 1L << FOURS : lacking == 3 ? 1L << THREES : 0;
                tallyByMarks[marks * Lines.DIRECTIONS + direction] =
                        (count << (4 * direction)) + marks + (weighed ? APPEAL[lacking] : 0);
            }
        }
        tallies = new long[lines.cells()];
        for (int cell = 0; cell < tallies.length; cell++) {
            for (int line : lines.through(cell)) {
                tallies[cell] += tallyByMarks[Lines.direction(line)];
            }
        }
    }

    /** Stands for the number of marks in a line that the other side has entered. */
    int blocked() {
        return blocked;
    }

    void change(int line, int marksBefore, int marksAfter) {
        worth += worthByMarks[marksAfter] - worthByMarks[marksBefore];
        int direction = Lines.direction(line);
        long difference = tallyByMarks[marksAfter * Lines.DIRECTIONS + direction]
                - tallyByMarks[marksBefore * Lines.DIRECTIONS + direction];
        if (difference == 0) {
            return;
        }
        int step = lines.step(line);
        for (int cell = lines.cell(line, 0), left = length; left > 0; left--, cell += step) {
            tallies[cell] += difference;
        }
        if (marksBefore == length - 2) {
            twoShort.remove(line);
        } else if (marksBefore == length - 1) {
            oneShort.remove(line);
        }
        if (marksAfter == length - 2) {
            twoShort.add(line);
        } else if (marksAfter == length - 1) {
            oneShort.add(line);
        }
    }

    LineSet oneShort() {
        return oneShort;
    }

    LineSet twoShort() {
        return twoShort;
    }

    int worth() {
        return worth;
    }

    boolean makesFour(int cell) {
        return tallies[cell] >>> FOURS != 0;
    }

    /** True of every free cell that makes a three, and of some that do not. */
    boolean mayMakeThree(int cell) {
        return Integer.bitCount(threes(cell)) > 1 || (threes(cell) & 0xEEEE) != 0;
    }

    /** Whether a mark here prepares a four in some direction in which it does not make one. */
    boolean preparesFour(int cell) {
        int fours = (int) (tallies[cell] >>> FOURS);
        return (directionsIn(threes(cell)) & ~directionsIn(fours)) != 0;
    }

    /** A guess at how much this side wants the cell. */
    int appeal(int cell) {
        long tally = tallies[cell];
        if (tally >>> THREES == 0) {
            return (int) tally;
        }
        int forcing = (int) (tally >>> FOURS) | (threes(cell) & 0xEEEE);
        int directions = directionsIn(forcing);
        return (int) tally + ((directions & (directions - 1)) != 0 ? DOUBLE_THREAT_APPEAL : 0);
    }

    /** One bit for each direction whose count is not zero. */
    private static int directionsIn(int counts) {
        return (counts | counts >> 1 | counts >> 2 | counts >> 3) & 0x1111;
    }

    private int threes(int cell) {
        return (int) (tallies[cell] >>> THREES) & 0xFFFF;
    }
}
