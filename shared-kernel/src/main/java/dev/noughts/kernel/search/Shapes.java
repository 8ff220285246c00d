package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads the {@link Shape} at a place in a ray, given as one bit for each of a side's marks and one for each place closed
 * to it. Fours and fives are exact under either rule, since proofs rest on them.
 */
final class Shapes {
    /** Beyond this there are too many patterns to remember, and lines so long that speed decides no game. */
    private static final int LONGEST_REMEMBERED_REACH = 6;

    private static final Map<Integer, byte[]> MEMOS = new ConcurrentHashMap<>();

    private final int length;
    private final boolean exact;
    private final int reach;

    /** One more than each pattern's shape, or 0. Threads share it unguarded: they can only write the same byte. */
    private final byte[] memo;

    Shapes(Rules rules) {
        length = rules.size().inARow();
        exact = rules.rule() == Rule.EXACT;
        reach = exact ? length : length - 1;
        int patterns = reach > LONGEST_REMEMBERED_REACH ? 0 : (reach + 1) << (2 * reach + 2);
        memo = MEMOS.computeIfAbsent(exact ? -length : length, kind -> new byte[patterns]);
    }

    /** The places, this one included, whose contents matter to its shape: those in reach and not cut off from it. */
    long around(long closed, int place) {
        return (2L << (place + ahead(closed, place))) - (1L << (place - behind(closed, place)));
    }

    /** The shape's rank. */
    int at(long marks, long closed, int place) {
        if (memo.length == 0) {
            return read(marks, closed, place).rank();
        }
        int behind = behind(closed, place);
        int end = 2 << (behind + ahead(closed, place));
        int pattern = behind << (2 * reach + 2) | end | ((int) (marks >>> (place - behind)) & (end - 1));
        if (memo[pattern] == 0) {
            memo[pattern] = (byte) (read(marks, closed, place).rank() + 1);
        }
        return memo[pattern] - 1;
    }

    /** The places that would win after a mark on this one. */
    long winningAfter(long marks, long closed, int place) {
        long winning = 0;
        for (int start = place - length + 1; start <= place; start++) {
            long gaps = gaps(marks | 1L << place, closed, start);
            winning |= Long.bitCount(gaps) == 1 ? gaps : 0;
        }
        return winning;
    }

    private Shape read(long marks, long closed, int place) {
        // By the marks that they lack. Lines that lack the very same places count once.
        int[] lines = new int[Long.SIZE + 1];
        int fewest = Long.SIZE;
        long previous = -1;
        long gapsOfThrees = 0;
        boolean forks = false;
        for (int start = place - length + 1; start <= place; start++) {
            long gaps = gaps(marks | 1L << place, closed, start);
            int lacking = Long.bitCount(gaps);
            if (gaps != previous) {
                lines[lacking]++;
                forks |= lacking == 2 && (gaps & gapsOfThrees) != 0;
                gapsOfThrees |= lacking == 2 ? gaps : 0;
            }
            fewest = Math.min(fewest, lacking);
            previous = gaps;
        }
        // A shape takes two marks in a line, however long. With three in a row, one alone is already a threat.
        if (fewest > Math.max(2, length - 2)) {
            return Shape.NONE;
        }
        int best = lines[fewest];
        boolean room = best > 1 || lines[fewest + 1] > 0;
        return switch (fewest) {
            case 0 -> Shape.FIVE;
            case 1 -> best > 1 ? Shape.OPEN_FOUR : room ? Shape.CLOSED_FOUR : Shape.CRAMPED_FOUR;
            case 2 ->
                forks
                        ? (best > 2 ? Shape.OPEN_THREE : Shape.SPLIT_THREE)
                        : (room ? Shape.CLOSED_THREE : Shape.CRAMPED_THREE);
            default -> two(fewest == 3 ? best : (best + 1) / (fewest - 2), room);
        };
    }

    private static Shape two(int lines, boolean room) {
        return switch (lines) {
            case 0 -> Shape.CRAMPED_TWO;
            case 1 -> room ? Shape.CLOSED_TWO : Shape.CRAMPED_TWO;
            case 2 -> Shape.WIDE_TWO;
            case 3 -> Shape.SPLIT_TWO;
            default -> Shape.OPEN_TWO;
        };
    }

    /** The places that the line from {@code start} lacks, or every bit if it can never win. */
    private long gaps(long marks, long closed, int start) {
        long line = ((1L << length) - 1) << start;
        boolean tooLong = exact && (marks & (line << 1 | line >>> 1) & ~line) != 0;
        return tooLong || (closed & line) != 0 ? -1 : line & ~marks;
    }

    private int ahead(long closed, int place) {
        return Long.numberOfTrailingZeros(closed >>> (place + 1) | 1L << reach);
    }

    private int behind(long closed, int place) {
        return Long.numberOfLeadingZeros(closed << (Long.SIZE - place) | Long.MIN_VALUE >>> reach);
    }
}
