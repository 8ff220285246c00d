package dev.noughts.cli.board;

import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Lineup;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PointsWon;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happens in a game, in words, with the names of its players. */
public record Commentary(Lineup players) {
    /** Such as "Ada (X)". */
    public Text who(Mark mark) {
        Participant player = players.at(mark);
        Text side = Text.of(TextStyle.of(mark), mark.name());
        if (player == null) {
            return side;
        }
        return Text.of(TextStyle.STRONG, player.label()).plus(" (").plus(side).plus(")");
    }

    public Text pairing() {
        return who(Mark.X).plus(" against ").plus(who(Mark.O));
    }

    public static String rules(Board board, @Nullable Integer moveSeconds) {
        return terms(board.size(), moveSeconds) + ". " + board.first() + " opens.";
    }

    static String terms(Size size, @Nullable Integer moveSeconds) {
        return size.rows() + "x" + size.columns() + ", " + size.inARow() + " in a row"
                + (moveSeconds == null ? "" : ", " + time(moveSeconds) + " a move");
    }

    public static String arranged(@Nullable String tag, @Nullable Integer round) {
        return (round == null ? "This game was arranged" : "This game is in round " + round + " of a tournament")
                + (tag == null ? "" : " (" + tag + ")")
                + ". Whoever runs out of time loses, from the first move on.";
    }

    /** The move that led to this board. */
    public Text lastMove(Board board) {
        int square = board.moves().get(board.moves().size() - 1);
        return who(board.turn().other()).plus(" takes " + SquareNames.name(board.size(), square) + ".");
    }

    public Text result(GameResult result, boolean forfeit) {
        Mark winner = result.winner();
        if (winner == null) {
            return Text.of(
                    TextStyle.STRONG,
                    switch (result.reason()) {
                        case FULL_BOARD -> "It's a tie.";
                        case DECLINED -> "The invitation was declined.";
                        case EXPIRED -> "The game expired, with no result.";
                        default -> "The game was called off, with no result.";
                    });
        }
        Text cause = switch (result.reason()) {
            case RESIGNATION ->
                who(winner.other()).plus(forfeit ? " is out of the tournament, and forfeits. " : " resigns. ");
            case TIMEOUT -> who(winner.other()).plus(" ran out of time. ");
            default -> Text.EMPTY;
        };
        return cause.plus(who(winner)).plus(TextStyle.STRONG, " wins!");
    }

    /** What a finished game did to the ratings, and whether that stands. */
    public static List<Text> aftermath(GameSnapshot game) {
        List<Text> lines = new ArrayList<>();
        PointsWon points = game.ratingChanges();
        if (points != null) {
            lines.add(Text.of("Rating: "
                    + points.by(game.seat(Mark.X).label(), game.seat(Mark.O).label()) + "."));
        }
        if (game.voided()) {
            lines.add(Text.of(TextStyle.WARNING, "This game was voided, so it counts on no board and in no rating."));
        }
        return lines;
    }

    /** Rounded down, in the largest unit of which there are at least two. */
    public static String time(long seconds) {
        if (seconds < 120) {
            return seconds + " s";
        }
        if (seconds < 7200) {
            return seconds / 60 + " min";
        }
        return seconds < 172_800 ? seconds / 3600 + " h" : seconds / 86_400 + " days";
    }
}
