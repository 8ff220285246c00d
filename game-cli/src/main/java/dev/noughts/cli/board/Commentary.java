package dev.noughts.cli.board;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Lineup;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PointsWon;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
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

    public static String rules(Settings settings) {
        return terms(settings) + ". " + settings.first() + " opens.";
    }

    static String terms(Settings settings) {
        Size size = settings.size();
        StringJoiner terms =
                new StringJoiner(", ").add(size.rows() + "x" + size.columns()).add(goal(settings.rules()));
        if (settings.moveSeconds() != null) {
            terms.add(time(settings.moveSeconds()) + " a move");
        }
        GameClock clock = settings.clock();
        if (clock != null) {
            terms.add(reading(clock.full().of(Mark.X)) + " each"
                    + (clock.increment() == 0 ? "" : " plus " + clock.increment() + " s a move"));
        }
        if (!settings.opening().isEmpty()) {
            terms.add(settings.opening().stream()
                    .map(square -> SquareNames.name(size, square))
                    .collect(joining(" ", "from the opening ", "")));
        }
        return terms.toString();
    }

    /** Such as "exactly 5 in a row". */
    public static String goal(Rules rules) {
        return (rules.rule() == Rule.EXACT ? "exactly " : "") + rules.size().inARow() + " in a row";
    }

    /** Such as "X 4:58, O 1:03:12". */
    public static String clocks(TimeLeft left) {
        return "X " + reading(left.of(Mark.X)) + ", O " + reading(left.of(Mark.O));
    }

    /** Rounded up, so that 0:00 means no time at all. */
    private static String reading(Duration left) {
        Duration shown = left.plusMillis(999);
        return shown.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", shown.toMinutes(), shown.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", shown.toHours(), shown.toMinutesPart(), shown.toSecondsPart());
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

    /** Why the game goes on, if the last move looks like a win. */
    public static List<Text> overshoot(Board board) {
        return board.lastMoveOvershot()
                ? List.of(Text.of("That line is longer than " + board.size().inARow() + ", so it does not win."))
                : List.of();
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
