package dev.noughts.cli.terminal;

/** The user has gone. That is no error, so nothing is reported. */
public final class UserLeft extends RuntimeException {
    private final int exitCode;

    private UserLeft(int exitCode) {
        super(null, null, false, false);
        this.exitCode = exitCode;
    }

    /** They typed quit, or their input ended. */
    public static UserLeft byChoice() {
        return new UserLeft(0);
    }

    /** Ctrl-C, with the status that shells give to SIGINT. */
    static UserLeft byInterrupt() {
        return new UserLeft(130);
    }

    /** Whatever read the output has closed it, with the status that shells give to SIGPIPE. */
    static UserLeft byClosedPipe() {
        return new UserLeft(141);
    }

    public int exitCode() {
        return exitCode;
    }
}
