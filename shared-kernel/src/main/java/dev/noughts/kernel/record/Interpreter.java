package dev.noughts.kernel.record;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.Givens.Gap;
import dev.noughts.kernel.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Makes a game of a draft: settles its size and rule, saying what it had to assume, and plays its moves. */
final class Interpreter {
    private static final Size USUAL = new Size(15, 15, RuleName.USUAL_LINE);

    private final int number;
    private final Draft draft;
    private final Givens givens;
    private final List<String> notes;
    private final List<Gap> assumed = new ArrayList<>();

    Interpreter(int number, Draft draft, Givens givens) {
        this.number = number;
        this.draft = draft;
        this.givens = givens;
        this.notes = new ArrayList<>(draft.notes);
    }

    Reading interpret() {
        Point corner = draft.corner;
        if (corner != null && !isPlayable(corner)) {
            String board = corner.row() + "x" + corner.column() + (draft.inARow == null ? "" : "x" + draft.inARow);
            String sides = "A side has " + Size.SHORTEST_SIDE + " to " + Size.LONGEST_SIDE + " squares.";
            return new Reading.Broken(
                    number, "Game " + number + " is on " + board + ", which is not played here. " + sides, List.of());
        }
        Size size = corner == null ? unstatedSize() : statedSize(corner.row(), corner.column());
        Board board = underItsRule(size);
        if (!playedOut(board)) {
            return illegal(board);
        }
        if (draft.fault != null) {
            return broken(board, draft.fault + ".", List.of());
        }
        if (draft.first == Mark.O) {
            notes.add("White opens in this record, and is shown as X.");
        }
        if (contradicts(board)) {
            notes.add("The record states another result than its moves give. The moves count.");
        }
        GameRecord game = new GameRecord(board, draft.ending, draft.black, draft.white);
        return new Reading.Opened(number, game, List.copyOf(notes), List.copyOf(assumed));
    }

    private boolean isPlayable(Point corner) {
        int longest = Math.max(corner.row(), corner.column());
        int line = draft.inARow == null ? longest : draft.inARow;
        return Math.min(line, Math.min(corner.row(), corner.column())) >= Size.SHORTEST_SIDE
                && line <= longest
                && longest <= Size.LONGEST_SIDE;
    }

    private Size unstatedSize() {
        if (givens.size() != null) {
            return givens.size();
        }
        assume(Gap.SIZE, "The record gives no size", USUAL.toString());
        return USUAL;
    }

    private Size statedSize(int rows, int columns) {
        Size given = givens.size();
        Integer inARow = draft.inARow;
        if (inARow == null && given != null && given.rows() == rows && given.columns() == columns) {
            return given;
        }
        int longest = Math.max(rows, columns);
        Size size = new Size(rows, columns, inARow == null ? Math.min(RuleName.USUAL_LINE, longest) : inARow);
        if (given != null && !given.equals(size)) {
            overrule(Gap.SIZE, size.toString());
        }
        if (inARow == null && longest > Size.SHORTEST_SIDE && !RuleName.impliesFive(rows, columns)) {
            assume(Gap.SIZE, "The record does not say how many in a row win", size.toString());
        }
        return size;
    }

    private Board underItsRule(Size size) {
        RuleName name = draft.rule;
        Rule stated = name == null ? null : name.rule();
        Rule given = givens.rule();
        if (stated != null && given != null && given != stated) {
            overrule(Gap.RULE, Words.of(stated));
        }
        Rule known = stated == null ? given : stated;
        if (known != null) {
            return play(size, known);
        }
        Board board = likelier(play(size, Rule.FREE), play(size, Rule.EXACT));
        // Where no line can be too long, the two rules are one.
        if (size.inARow() < Math.max(size.rows(), size.columns())) {
            assume(
                    Gap.RULE,
                    name == null
                            ? "The record gives no rule"
                            : "The record's rule, " + name.title() + ", is not played here",
                    board.rules().rule() == Rule.FREE
                            ? "free (a longer line wins too)"
                            : "exact (a longer line does not win)");
        }
        return board;
    }

    /** The rules differ only after a line that is too long. What the record does then tells which it was. */
    private Board likelier(Board free, Board exact) {
        if (free.moves().size() < exact.moves().size() || (contradicts(free) && !contradicts(exact))) {
            return exact;
        }
        boolean whitesLongLine = draft.rule == RuleName.RENJU && free.winner() == Mark.O && exact.winner() == null;
        return draft.rule == null || whitesLongLine ? free : exact;
    }

    /** As far as the moves are legal. */
    private Board play(Size size, Rule rule) {
        Board board = Board.empty(new Rules(size, rule), draft.first);
        for (Point point : draft.moves) {
            if (board.isOver() || !board.isFree(point.on(size))) {
                break;
            }
            board = board.claim(point.on(size));
        }
        return board;
    }

    private boolean playedOut(Board board) {
        return board.moves().size() == draft.moves.size();
    }

    private boolean contradicts(Board board) {
        return board.isOver() && draft.ending != Ending.UNKNOWN && draft.ending != Ending.shownBy(board);
    }

    private Reading illegal(Board board) {
        Size size = board.size();
        Point point = draft.moves.get(board.moves().size());
        String problem = point
                + (board.isOver()
                        ? " comes after the end of the game."
                        : point.on(size) == 0 ? " is off the board." : " is already taken.");
        boolean ruleIsOpen = draft.rule == null || draft.rule.rule() == null;
        if (ruleIsOpen && play(size, Rule.EXACT).moves().size() > board.moves().size()) {
            String cure = " Play goes on after a longer line if " + givens.option(Gap.RULE) + " is exact.";
            return broken(board, problem + cure, List.of(Gap.RULE));
        }
        if (draft.corner == null && !board.isOver() && point.on(size) == 0) {
            String cure = " The record gives no size, and " + size + " was tried. Give it with "
                    + givens.option(Gap.SIZE) + ".";
            return broken(board, problem + cure, List.of(Gap.SIZE));
        }
        return broken(board, problem, List.of());
    }

    private Reading broken(Board before, String problem, List<Gap> needs) {
        return new Reading.Broken(
                number, "Game " + number + ", move " + (before.moves().size() + 1) + ": " + problem, needs);
    }

    private void assume(Gap gap, String why, String value) {
        assumed.add(gap);
        notes.add(why + ", so " + value + " is assumed. Use " + givens.option(gap) + " if that is wrong.");
    }

    private void overrule(Gap gap, String value) {
        notes.add("The record says " + value + ", so " + givens.option(gap) + " is not used.");
    }
}
