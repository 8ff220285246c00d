package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.SgfTokens.Token;
import dev.noughts.kernel.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Smart Game Format. Only a game's main line is read. GM and CA are ignored, since files so often get them wrong. */
final class Sgf implements Notation {
    private static final Pattern TREE =
            Pattern.compile("\\(\\s{0,40}+(?:;[\\s;(]{0,40}+[A-Za-z]{1,20}+|[A-Z]{1,2})\\s{0,40}+\\[");
    // Only a root has these, so the next game is found even after one that was never closed.
    private static final Pattern ROOT = Pattern.compile("\\(\\s*+;\\s*+(?:GM|FF|SZ|CA|AP)\\[[^\\\\\\]]{0,60}]");
    private static final Pattern SIDES = Pattern.compile("(\\d{1,4})(?: *+[:x] *+(\\d{1,4}))?");
    private static final Pattern LETTERS = Pattern.compile("[a-z]{2}");
    private static final Pattern LABEL = Pattern.compile("[a-z]\\d{1,2}");
    private static final Pattern SWALLOWED_MOVE = Pattern.compile("][\\s(]{0,9};\\s{0,9}[BW]\\[[a-z]{2}$");
    private static final Point OLD_PASS = new Point(20, 20);
    private static final int MOVES_PER_LINE = 12;

    @Override
    public int start(String text) {
        Matcher tree = TREE.matcher(text);
        return tree.find() ? tree.start() : -1;
    }

    @Override
    public void split(String text, Consumer<String> games) {
        Pieces.beginningAt(ROOT, text, piece -> splitTrees(piece, games));
    }

    private static void splitTrees(String text, Consumer<String> games) {
        SgfTokens tokens = new SgfTokens(text);
        int depth = 0;
        int from = 0;
        boolean hasValue = false;
        for (Token token = tokens.next(); token != Token.END; token = tokens.next()) {
            if (token == Token.OPEN && depth++ == 0) {
                from = tokens.position() - 1;
                hasValue = false;
            } else if (token == Token.CLOSE && depth > 0 && --depth == 0 && hasValue) {
                games.accept(text.substring(from, tokens.position()));
            }
            hasValue |= token == Token.VALUE;
        }
        if (depth > 0) {
            games.accept(text.substring(from));
        }
    }

    @Override
    public Draft read(String game) {
        return new MainLine().read(new SgfTokens(game));
    }

    /** The first variation at every fork, which is everything before the first closing bracket. */
    private static final class MainLine {
        private final Draft draft = new Draft();
        private final Map<String, String> names = new HashMap<>();
        private final Deque<Point> blackSetUp = new ArrayDeque<>();
        private final Deque<Point> whiteSetUp = new ArrayDeque<>();

        Draft read(SgfTokens tokens) {
            Token token = tokens.next();
            for (; token != Token.CLOSE && token != Token.END && draft.fault == null; token = tokens.next()) {
                if (token == Token.VALUE) {
                    take(tokens.property(), tokens.value());
                }
            }
            playSetUp(Mark.X);
            if (token == Token.END) {
                draft.fail("the record breaks off here, with no closing bracket");
            }
            draft.players(names.getOrDefault("PB", ""), names.getOrDefault("PW", ""));
            return draft;
        }

        private void take(String property, String value) {
            switch (property) {
                case "B" -> move(Mark.X, value);
                case "W" -> move(Mark.O, value);
                case "AB" -> setUp(blackSetUp, value);
                case "AW" -> setUp(whiteSetUp, value);
                case "AE" -> draft.fail("AE takes a stone off the board, which no move can");
                case "SZ" -> sides(value);
                case "RU" -> draft.rules(value);
                case "RE" -> draft.ending = ending(value.toLowerCase(Locale.ROOT));
                case "PB", "PW" -> names.put(property, value);
                default -> {
                    // In Shift_JIS, Big5 and GBK a character can end in a backslash's byte, which escapes the bracket.
                    if (SWALLOWED_MOVE.matcher(value).find()) {
                        draft.fail("the text of " + Words.quote(property)
                                + " runs into this move. Save the file as UTF-8");
                    }
                }
            }
        }

        private void sides(String value) {
            Matcher sides = SIDES.matcher(value);
            if (sides.matches()) {
                String rows = sides.group(sides.group(2) == null ? 1 : 2);
                draft.corner = new Point(Integer.parseInt(sides.group(1)), Integer.parseInt(rows));
            } else if (!value.isEmpty()) {
                draft.fail("the board's size, " + Words.quote(value) + ", is not a number");
            }
        }

        /** A pass is left out. It shows as a fault only if the other side then moves again. */
        private void move(Mark side, String value) {
            playSetUp(side);
            Point point = value.isEmpty() ? null : point(value);
            Point corner = draft.corner;
            boolean passes = OLD_PASS.equals(point) && corner != null && corner.column() < 20 && corner.row() < 20;
            if (point != null && !passes) {
                draft.add(side, point);
            }
        }

        private void setUp(Deque<Point> stones, String value) {
            Point point = point(value);
            if (!draft.moves.isEmpty()) {
                draft.fail("stones are added in the middle of the game, which no move can do");
            } else if (point != null) {
                stones.add(point);
            }
        }

        /** A position that was set up becomes the first moves, if two sides that take turns could have made it. */
        private void playSetUp(Mark next) {
            int lead = blackSetUp.size() - whiteSetUp.size();
            if (Math.abs(lead) > 1) {
                draft.fail("a position of " + blackSetUp.size() + " black and " + whiteSetUp.size()
                        + " white stones is set up, which sides that take turns cannot reach");
                return;
            }
            Mark side = lead == 0 ? next : lead > 0 ? Mark.X : Mark.O;
            for (; !blackSetUp.isEmpty() || !whiteSetUp.isEmpty(); side = side.other()) {
                draft.add(side, (side == Mark.X ? blackSetUp : whiteSetUp).remove());
            }
        }

        private @Nullable Point point(String value) {
            String plain = value.toLowerCase(Locale.ROOT);
            if (LETTERS.matcher(plain).matches()) {
                return new Point(Point.number(plain.charAt(0)), Point.number(plain.charAt(1)));
            }
            if (LABEL.matcher(plain).matches()) {
                return Point.labelled(plain);
            }
            draft.unreadable(value);
            return null;
        }

        private static Ending ending(String result) {
            if (result.matches("(?s)b(lack)?\\b.*|1-0")) {
                return Ending.X_WINS;
            }
            if (result.matches("(?s)w(hite)?\\b.*|0-1")) {
                return Ending.O_WINS;
            }
            return result.matches("0|d|draw|jigo") ? Ending.DRAW : Ending.UNKNOWN;
        }
    }

    static String write(GameRecord game) {
        Size size = game.board().size();
        StringBuilder text = new StringBuilder("(;GM[4]FF[4]CA[UTF-8]")
                .append(property("SZ", size.columns() + (size.rows() == size.columns() ? "" : ":" + size.rows())))
                .append(property("RU", RuleName.describe(game.board().rules())))
                .append(property("PB", game.x()))
                .append(property("PW", game.o()))
                .append(property("RE", result(game.ending())));
        List<Point> points = game.points();
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            text.append(i % MOVES_PER_LINE == 0 ? "\n;" : ";")
                    .append(property(i % 2 == 0 ? "B" : "W", Point.letter(point.column()) + Point.letter(point.row())));
        }
        return text + ")\n";
    }

    private static @Nullable String result(Ending ending) {
        return switch (ending) {
            case X_WINS -> "B+";
            case O_WINS -> "W+";
            case DRAW -> "0";
            case UNKNOWN -> null;
        };
    }

    private static String property(String name, @Nullable String value) {
        return value == null ? "" : name + "[" + value.replaceAll("[\\\\\\[\\]]", "\\\\$0") + "]";
    }
}
