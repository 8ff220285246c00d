package dev.noughts.kernel.record;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LARGE;

import dev.noughts.kernel.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games in a text, in whichever format it turns out to have. Each is read only when it is asked for. */
public final class RecordFile {
    private static final List<Notation> WITH_HEADERS = List.of(new Psq(), new Sgf(), new PlayOk());

    private final Notation notation;
    private final String heading;
    private final List<String> games;

    private RecordFile(Notation notation, String heading, List<String> games) {
        this.heading = heading;
        this.notation = notation;
        this.games = games;
    }

    /** Refuses a text that is no record at all, or that has too many games. */
    public static RecordFile of(String saved, int mostGames) {
        // Files that were joined have byte-order marks in their midst, and DOS's end mark.
        String text = saved.replace("\uFEFF", "")
                .replace("\u001A", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        Notation notation = notationOf(text);
        int start = notation.start(text);
        List<String> games = new ArrayList<>();
        // Among a picture's bytes there are always a few that spell a square.
        if (start >= 0 && text.lastIndexOf('\0', start) < 0) {
            notation.split(text.substring(start), game -> {
                if (games.size() == mostGames) {
                    throw TOO_LARGE.because(String.format(
                            Locale.ROOT, "The file is over the limit of %,d games. Split it into parts.", mostGames));
                }
                games.add(game);
            });
        }
        if (games.isEmpty()) {
            throw INVALID_REQUEST.because((text.isBlank() ? "This is empty" : "This is not a game record")
                    + ". Give PSQ, SGF, PlayOK, or moves such as h8 i9 j10.");
        }
        return new RecordFile(notation, text.substring(0, start).strip(), games);
    }

    /** The first header decides, since a name or a comment after it may look like anything. */
    private static Notation notationOf(String text) {
        Notation found = new MoveStrings();
        int earliest = text.length();
        for (Notation notation : WITH_HEADERS) {
            int start = notation.start(text);
            if (start >= 0 && start < earliest) {
                found = notation;
                earliest = start;
            }
        }
        return found;
    }

    /** How many games there are, broken ones included. At least one. */
    public int count() {
        return games.size();
    }

    /** The game with this number, from 1. */
    public Reading read(int number, Givens givens) {
        Draft draft = notation.read(games.get(number - 1));
        // Usually a title; but it could be a first move or a first game that is damaged.
        if (number == 1 && !heading.isEmpty()) {
            draft.notes.add("The text before the first game, " + Words.quote(heading) + ", is passed over.");
        }
        return new Interpreter(number, draft, givens).interpret();
    }

    public Stream<Reading> readAll(Givens givens) {
        return IntStream.rangeClosed(1, count()).mapToObj(number -> read(number, givens));
    }
}
