package dev.noughts.kernel.record;

import static java.util.stream.Collectors.joining;

import dev.noughts.kernel.board.Size;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The format of Piskvork and Gomocup. It has one game to a file; files that were joined are read as several games. */
final class Psq implements Notation {
    private static final Pattern HEADER =
            Pattern.compile("(?im)^[\\h\"]{0,20}Piskvorky\\h{0,9}(\\d{1,4})\\h?[x×]\\h?(\\d{1,4})(.*)");
    private static final Pattern SECOND_OPENS = Pattern.compile("[,;]\\h*+1\\h*+$");
    private static final Pattern MOVE =
            Pattern.compile("(-?\\d{1,9})\\h*+[,;\t]\\h*+(-?\\d{1,9})(?:\\h*+[,;]?\\h*+-?[\\d.]++)?[\\h,;]*+");
    private static final Pattern TOURNAMENT = Pattern.compile("\\d\\h*+[,;]\\h*+(\\p{L}{2}.*)");
    private static final Pattern HALF_A_MOVE = Pattern.compile("\\d++\\h*+[,;].*|.*[,;]\\h*+\\d++");
    private static final Pattern STATUS = Pattern.compile("-?\\d++");
    private static final String NO_STATUS = "-1";
    private static final int MOST_LINES = 1000;

    @Override
    public int start(String text) {
        Matcher header = HEADER.matcher(text);
        return header.find() ? header.start() : -1;
    }

    @Override
    public void split(String text, Consumer<String> games) {
        Pieces.beginningAt(HEADER, text, games);
    }

    @Override
    public Draft read(String game) {
        Matcher header = HEADER.matcher(game);
        if (!header.lookingAt()) {
            throw new IllegalArgumentException("A game is split off at its first line.");
        }
        Draft draft = new Draft();
        draft.corner = new Point(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
        List<String> lines = game.substring(header.end())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(MOST_LINES)
                .toList();
        int moves = countMoves(lines);
        for (String line : lines.subList(0, moves)) {
            Matcher move = MOVE.matcher(line);
            if (move.matches()) {
                draft.add(new Point(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2))));
            } else {
                draft.unreadable(line);
            }
        }
        List<String> rest = lines.subList(moves, lines.size());
        if (rest.size() >= 2 && !isAfterNames(rest.get(1))) {
            int opener = SECOND_OPENS.matcher(header.group(3)).find() ? 1 : 0;
            draft.players(rest.get(opener), rest.get(1 - opener));
        }
        if (rest.stream().filter(MOVE.asMatchPredicate()).count() > 1) {
            draft.notes.add(
                    "More moves follow this game, with no Piskvorky line to begin another, and are passed over.");
        }
        // The digit before a tournament's title is not the winner's colour, so no result is read.
        rest.stream().map(TOURNAMENT::matcher).filter(Matcher::matches).forEach(title -> draft.rules(title.group(1)));
        return draft;
    }

    /** Counts up to the last line that resembles a move, so that a damaged one is not taken for the end of the game. */
    private static int countMoves(List<String> lines) {
        int count = lines.contains(NO_STATUS) ? lines.indexOf(NO_STATUS) : lines.size();
        while (count > 0 && !resemblesAMove(lines.get(count - 1))) {
            count--;
        }
        return count;
    }

    private static boolean resemblesAMove(String line) {
        return MOVE.matcher(line).matches()
                || (HALF_A_MOVE.matcher(line).matches()
                        && !TOURNAMENT.matcher(line).matches());
    }

    private static boolean isAfterNames(String line) {
        return STATUS.matcher(line).matches() || TOURNAMENT.matcher(line).matches();
    }

    static String write(GameRecord game) {
        Size size = game.board().size();
        int result = game.ending() == Ending.X_WINS ? 1 : game.ending() == Ending.O_WINS ? 2 : 0;
        return "Piskvorky " + size.columns() + "x" + size.rows() + ", 0:0, 0\r\n"
                + game.points().stream()
                        .map(point -> point.column() + "," + point.row() + ",0\r\n")
                        .collect(joining())
                + nameLine(game.x()) + nameLine(game.o())
                + NO_STATUS + "\r\n"
                + result + "," + RuleName.describe(game.board().rules()) + "\r\n";
    }

    /** The format has no quoting, so a name that would be read as something else is left out. */
    private static String nameLine(@Nullable String name) {
        boolean plain = name != null
                && !resemblesAMove(name)
                && !isAfterNames(name)
                && !HEADER.matcher(name).find();
        return (plain ? name : "?") + "\r\n";
    }
}
