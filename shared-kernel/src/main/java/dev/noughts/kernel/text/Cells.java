package dev.noughts.kernel.text;

import java.util.regex.Pattern;

/** Users' text in a file for spreadsheets. */
public final class Cells {
    // Where the list separator is a semicolon, one of those begins a cell too. The wink ;-) is no formula.
    private static final Pattern FORMULA = Pattern.compile("(^|;(?!-\\)))(?=[\\p{Z}\\p{Cf}\"]*[-=+@\\t\\r－＝＋＠])");

    private Cells() {}

    /** To a spreadsheet, what follows an apostrophe is text. */
    public static String asText(String typed) {
        return FORMULA.matcher(typed).replaceAll("$1'");
    }
}
