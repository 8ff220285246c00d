package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Mark;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads moves such as {@code h8 i9}, with or without separators and numbers, up to a result.
 *
 * <p>PlayOK writes two columns, one for each seat, and names its players and its result by seat. After the opening's
 * three or five stones a seat chooses {@code black} or {@code white}, and {@code --} fills a turn that was not taken.
 */
final class MoveText {
    static final String SQUARE = "[a-z]\\d{1,3}(?!\\d)";
    static final String RESULT = "#[bwd](?![a-z\\d])|(?<![a-z\\d])(?:1-0|0-1|1/2-1/2|½-½)";
    private static final Pattern TOKEN = Pattern.compile(
            "(?<square>" + SQUARE + ")|(?<result>" + RESULT + "|\\*)"
                    + "|(?<colour>black|white)|(?<pass>--)|\\d{1,3}[.)]|\\{[^{}]*+}|(?<other>[^\\s\\p{Z}\\p{Cf},;_.\"'|，、-]++)");
    private static final int LONGEST_SWAP = 5;

    private final Draft draft;
    private int turns;
    private Mark side = Mark.X;
    private boolean swapped;

    MoveText(Draft draft) {
        this.draft = draft;
    }

    /** Returns whether the moves were followed by a result. */
    boolean read(String text) {
        Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT));
        while (draft.fault == null && token.find()) {
            if (token.group("result") != null) {
                result(token.group());
                return true;
            }
            take(token);
        }
        return false;
    }

    /** Whether the first seat ended up with white. */
    boolean swapped() {
        return swapped;
    }

    /** Takes a result that the record gives by colour or by seat. Any other text says nothing. */
    void result(String result) {
        draft.ending = switch (result) {
            case "#b" -> Ending.X_WINS;
            case "#w" -> Ending.O_WINS;
            case "1-0" -> swapped ? Ending.O_WINS : Ending.X_WINS;
            case "0-1" -> swapped ? Ending.X_WINS : Ending.O_WINS;
            case "#d", "1/2-1/2", "½-½" -> Ending.DRAW;
            default -> draft.ending;
        };
    }

    private void take(Matcher token) {
        boolean opening = draft.moves.size() <= LONGEST_SWAP;
        if (token.group("square") != null) {
            draft.add(side, Point.labelled(token.group()));
            side = side.other();
            turns++;
        } else if (token.group("pass") != null) {
            side = opening ? side : side.other();
            turns++;
        } else if (token.group("colour") != null && opening && !draft.moves.isEmpty()) {
            swapped = (turns % 2 == 0) == token.group().equals("white");
            // Only PlayOK writes a swap like this, so its rule holds even where its tags were not copied.
            draft.rule = RuleName.STANDARD;
            turns++;
        } else if (token.group("colour") != null || token.group("other") != null) {
            draft.unreadable(token.group());
        }
    }
}
