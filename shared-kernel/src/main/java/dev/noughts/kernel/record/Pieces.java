package dev.noughts.kernel.record;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a file into games, one at a time, so that a limit on their number can stop it early. */
final class Pieces {
    private Pieces() {}

    /** Cuts before every match, and leaves out pieces that are blank. */
    static void beginningAt(Pattern boundary, String text, Consumer<String> pieces) {
        Matcher next = boundary.matcher(text);
        int from = 0;
        for (boolean more = true; more; ) {
            more = next.find();
            int to = more ? next.start() : text.length();
            String piece = text.substring(from, to);
            if (!piece.isBlank()) {
                pieces.accept(piece);
            }
            from = to;
        }
    }
}
