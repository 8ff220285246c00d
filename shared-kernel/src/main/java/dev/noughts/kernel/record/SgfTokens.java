package dev.noughts.kernel.record;

import java.util.Locale;

/** Walks through SGF's brackets and values. It keeps no tree and does not recurse, so variations may nest to any depth. */
final class SgfTokens {
    enum Token {
        OPEN,
        CLOSE,
        NODE,
        VALUE,
        END
    }

    private final String text;
    private int at;
    private String property = "";
    private String value = "";

    SgfTokens(String text) {
        this.text = text;
    }

    Token next() {
        StringBuilder name = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '(' || c == ')' || c == ';') {
                property = "";
                return c == '(' ? Token.OPEN : c == ')' ? Token.CLOSE : Token.NODE;
            }
            if (c == '[') {
                property = name.isEmpty() ? property : abbreviated(name.toString());
                return readValue();
            }
            if (c < 128 && Character.isLetter(c)) {
                name.append(c);
            }
        }
        return Token.END;
    }

    /** How much of the text has been read. */
    int position() {
        return at;
    }

    /** The name that the last value belongs to. */
    String property() {
        return property;
    }

    String value() {
        return value;
    }

    private Token readValue() {
        StringBuilder read = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == ']') {
                value = read.toString().strip();
                return Token.VALUE;
            }
            read.append(c == '\\' && at < text.length() ? text.charAt(at++) : c);
        }
        return Token.END;
    }

    /** Old files spell AB as AddBlack, and some that were typed spell it as ab. */
    private static String abbreviated(String name) {
        String capitals = name.chars().allMatch(Character::isUpperCase) ? name : name.replaceAll("[a-z]", "");
        return capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals;
    }
}
