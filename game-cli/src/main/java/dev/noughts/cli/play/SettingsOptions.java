package dev.noughts.cli.play;

import dev.noughts.cli.board.SquareNames;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.text.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a game is played, wherever one is started. */
public final class SettingsOptions {
    static final List<String> NAMES = List.of("--size", "--rule", "--clock", "--game-clock", "--opening");
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[\\s\\h,;_]+|(?<=\\d)(?=\\p{L}\\d)");

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            order = 10,
            description = "Rows x columns x in a row, such as 15x15x5. Default: 3x3x3.")
    private Size size = Size.CLASSIC;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            order = 11,
            description = "free (the default), or exact for a longer line not to win.")
    private Rule rule = Rule.FREE;

    @Option(
            names = "--clock",
            paramLabel = "TIME",
            order = 12,
            description =
                    "Time for each move: seconds, or such as 5m, 2h or 1d. With no clock given, quick matches, arranged games and tournaments get 60.")
    private @Nullable Duration moveTime;

    @Option(
            names = "--game-clock",
            paramLabel = "MIN+SEC",
            order = 13,
            description = "Time for the whole game, and what each move adds: such as 5+3, 10 or 90s+2.")
    private @Nullable GameClock gameClock;

    @Option(
            names = "--opening",
            paramLabel = "SQUARES",
            order = 14,
            description = "Begin after these moves, such as h8,i9,j8. The game is not rated.")
    private String opening = "";

    /** The fields of a request. Those that a 1.0.0 server would refuse are there only if they were chosen. */
    public Map<String, Object> fields() {
        if (moveTime != null && gameClock != null) {
            throw new Misuse("--clock times each move, and --game-clock the whole game. Give one of them.");
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("size", size);
        if (rule != Rule.FREE) {
            fields.put("rule", Words.of(rule));
        }
        if (moveTime != null) {
            fields.put("moveSeconds", moveTime.toSeconds());
        }
        if (gameClock != null) {
            fields.put("clock", gameClock);
        }
        if (!opening.isBlank()) {
            fields.put("opening", openingSquares());
        }
        return fields;
    }

    private List<Integer> openingSquares() {
        List<Integer> squares = new ArrayList<>();
        for (String move : BETWEEN_MOVES
                .splitAsStream(opening)
                .filter(move -> !move.isEmpty())
                .toList()) {
            squares.add(SquareNames.parse(size, move)
                    .orElseThrow(() -> new Misuse("Move " + (squares.size() + 1) + " of --opening, " + Words.quote(move)
                            + ", is no square of a " + size.rows() + "x" + size.columns()
                            + " board. Choose another, or give --size.")));
        }
        return squares;
    }
}
