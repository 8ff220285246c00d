package dev.noughts.cli.terminal;

import dev.noughts.kernel.board.Mark;

/** What a piece of text is, and so how it is coloured. */
public enum TextStyle {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    X("1;31"),
    O("1;36"),
    WINNING("1;7;32"),
    WARNING("33");

    private final String code;

    TextStyle(String code) {
        this.code = code;
    }

    public static TextStyle of(Mark mark) {
        return mark == Mark.X ? X : O;
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
