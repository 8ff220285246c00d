package dev.noughts.load.wire;

import java.io.IOException;

/** The system said something other than what the rules require, so its figures would mean nothing. */
public final class WrongAnswer extends IOException {
    private static final long serialVersionUID = 1;

    public WrongAnswer(String expected, String answer) {
        super("Expected " + expected + ", but the answer was " + answer);
    }
}
