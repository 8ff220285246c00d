package dev.noughts.kernel.command;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import java.util.regex.Pattern;

/** The names of seasons and tournaments. */
public final class Titles {
    private static final int LONGEST = 64;
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Titles() {}

    public static void check(String name) {
        if (name.codePointCount(0, name.length()) > LONGEST) {
            throw INVALID_REQUEST.because("name is too long. Use at most " + LONGEST + " characters.");
        }
        if (UNPRINTABLE.matcher(name).find()) {
            throw INVALID_REQUEST.because("name has a control or direction-override character in it. Remove that.");
        }
    }
}
