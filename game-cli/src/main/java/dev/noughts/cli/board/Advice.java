package dev.noughts.cli.board;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Value;
import java.util.List;

/** The engine's findings, in words. A value is named only when it was proved. */
public final class Advice {
    private static final int MOST_SQUARES = 4;

    private Advice() {}

    public static Text hint(Size size, PlayerActions.Hint hint) {
        List<Integer> best = hint.best();
        String outlook = switch (hint.value()) {
            case "win" -> " You can force a win.";
            case "draw" -> " Best play ends in a tie.";
            case "loss" -> " Best play beats you from here.";
            default -> "";
        };
        return Text.of("Hint: ")
                .plus(TextStyle.STRONG, best.isEmpty() ? "none" : squares(size, best.subList(0, 1)))
                .plus("." + outlook);
    }

    public static Text verdict(Size size, MoveReview move) {
        if (move.blunder()) {
            String harm = move.value() == Value.UNKNOWN
                    ? "misses a proved win"
                    : "turns " + outcome(move.bestValue()) + " into " + outcome(move.value());
            return Text.of(TextStyle.WARNING, " Blunder: " + harm + ". Better: " + squares(size, move.best()) + ".");
        }
        return Text.of(
                TextStyle.FAINT,
                move.value() == Value.UNKNOWN ? "" : " With best play: " + outcome(move.value()) + ".");
    }

    private static String outcome(Value value) {
        return switch (value) {
            case WIN -> "a win";
            case DRAW -> "a tie";
            case LOSS -> "a loss";
            case UNKNOWN -> "an open game";
        };
    }

    private static String squares(Size size, List<Integer> squares) {
        return squares.stream()
                .filter(size::contains)
                .limit(MOST_SQUARES)
                .map(square -> SquareNames.name(size, square))
                .collect(joining(" or "));
    }
}
