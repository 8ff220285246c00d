package dev.noughts.cli.terminal;

/** The command line was wrong in a way that only the command can tell, such as options that contradict each other. */
public final class Misuse extends CliError {
    public Misuse(String why) {
        super(why);
    }
}
