package dev.noughts.cli.gomocup.engine;

import dev.noughts.cli.terminal.CliError;

/** The engine cannot or will not play on. The message says what it did. */
public class EngineFault extends CliError {
    EngineFault(String what) {
        super(what);
    }

    /** It is sound, but does not play this game. */
    public static final class Unplayable extends EngineFault {
        Unplayable(String why) {
            super(why);
        }
    }
}
