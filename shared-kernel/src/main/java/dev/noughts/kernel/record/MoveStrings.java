package dev.noughts.kernel.record;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bare moves: a game to a line, a move to a line, or numbered moves that wrap anywhere. They give no size and no rule. */
final class MoveStrings implements Notation {
    private static final String LINE_START = "(?im)^[\\h\"']{0,20}";
    private static final String NUMBER_ONE = "1[.)]\\s{0,9}";
    private static final String A_SQUARE = "(?<![a-z])" + MoveText.SQUARE;
    // Two squares side by side also mark a line of moves, so that a game whose first move is damaged keeps its number.
    private static final Pattern MOVES = Pattern.compile(LINE_START + "(?:(?:" + NUMBER_ONE + ")?" + MoveText.SQUARE
            + "|[^#\n]{1,20}?" + A_SQUARE + "[ ,_]{0,2}" + MoveText.SQUARE + ")");
    private static final Pattern NUMBERED = Pattern.compile(LINE_START + NUMBER_ONE);
    private static final Pattern TWO_ON_A_LINE = Pattern.compile("(?i)" + A_SQUARE + ".{0,20}?" + A_SQUARE);
    private static final Pattern COMMENT = Pattern.compile("(?im)^\\h{0,20}#(?![bwd]\\h*+$).*");
    private static final Pattern LINE = Pattern.compile("(?i)\n(?!\\h{0,20}(?:" + MoveText.RESULT + "))");
    private static final Pattern AFTER_RESULT =
            Pattern.compile("(?i)(?<=#[bwd]|(?<![a-z\\d])(?:1-0|0-1|1/2-1/2|½-½))(?=[\\s,;]++" + MoveText.SQUARE + ")");
    private static final Pattern BLANK_LINE = Pattern.compile("\n\\h*+\n");
    private static final Pattern SQUARE = Pattern.compile("(?i)" + MoveText.SQUARE);

    @Override
    public int start(String text) {
        Matcher moves = MOVES.matcher(text);
        return moves.find() ? moves.start() : -1;
    }

    @Override
    public void split(String text, Consumer<String> games) {
        String moves = COMMENT.matcher(text).replaceAll("");
        Consumer<String> byResults = piece -> Pieces.beginningAt(AFTER_RESULT, piece, games);
        if (NUMBERED.matcher(moves).lookingAt()) {
            Pieces.beginningAt(NUMBERED, moves, byResults);
        } else if (TWO_ON_A_LINE.matcher(moves).find()) {
            Pieces.beginningAt(LINE, moves, byResults);
        } else if (repeatsASquare(moves)) {
            Pieces.beginningAt(BLANK_LINE, moves, byResults);
        } else {
            // Any blank lines are only spacing.
            byResults.accept(moves);
        }
    }

    private static boolean repeatsASquare(String moves) {
        Set<String> seen = new HashSet<>();
        return !SQUARE.matcher(moves).results().map(MatchResult::group).allMatch(seen::add);
    }

    @Override
    public Draft read(String game) {
        Draft draft = new Draft();
        new MoveText(draft).read(game);
        return draft;
    }

    /** One line. A result is added only where the moves do not show it, as fewer programs read one. */
    static String write(GameRecord game) {
        if (game.board().moves().isEmpty()) {
            throw INVALID_REQUEST.because("A game with no moves cannot be written as moves. Choose sgf or psq.");
        }
        String result = game.ending() == Ending.X_WINS ? " #B" : game.ending() == Ending.O_WINS ? " #W" : " #D";
        return game.points().stream().map(Point::toString).collect(joining(" ")) + (game.endedEarly() ? result : "")
                + "\n";
    }
}
