package dev.noughts.cli.terminal;

/** The user has gone. That is no error, so nothing is reported. */
public final class Leaving extends RuntimeException {
    private final int exitCode;

    private Leaving(int exitCode) {
        super(null, null, false, false);
        this.exitCode = exitCode;
    }

    /** They typed quit, or their input ended. */
    public static Leaving byChoice() {
        return new Leaving(0);
    }

    /** Ctrl-C, with the status that shells give to SIGINT. */
    static Leaving byInterrupt() {
        return new Leaving(130);
    }

    /** Whatever read the output has closed it, with the status that shells give to SIGPIPE. */
    static Leaving byClosedPipe() {
        return new Leaving(141);
    }

    public int exitCode() {
        return exitCode;
    }
}
