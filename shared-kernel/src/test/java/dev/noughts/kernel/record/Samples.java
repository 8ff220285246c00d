package dev.noughts.kernel.record;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Reads texts for the tests. */
final class Samples {
    static final Givens NOTHING = new Givens(null, null, "--");

    /** Black's last move makes six in row 8. */
    static final String SIX = "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";

    private Samples() {}

    static List<Reading> all(String text, Givens givens) {
        return RecordFile.of(text, 1000).readAll(givens).toList();
    }

    static Reading.Opened open(String text) {
        return open(text, NOTHING);
    }

    static Reading.Opened open(String text, Givens givens) {
        List<Reading> games = all(text, givens);
        assertThat(games).singleElement().isInstanceOf(Reading.Opened.class);
        return (Reading.Opened) games.get(0);
    }

    /** For each game its moves and any result, or its problem. */
    static List<String> told(String text) {
        return all(text, NOTHING).stream().map(Samples::told).toList();
    }

    private static String told(Reading reading) {
        if (reading instanceof Reading.Broken broken) {
            return broken.problem();
        }
        GameRecord game = ((Reading.Opened) reading).game();
        return game.points().stream().map(Point::toString).collect(joining(" "))
                + (game.ending() == Ending.UNKNOWN ? "" : " " + game.ending());
    }

    static String psq(String moves, String trailer) {
        StringBuilder text = new StringBuilder("Piskvorky 15x15, 11:11, 0\r\n");
        for (String label : moves.split(" ", -1)) {
            Point point = Point.labelled(label);
            text.append(point.column() + "," + point.row() + ",31\r\n");
        }
        return text + trailer;
    }
}
