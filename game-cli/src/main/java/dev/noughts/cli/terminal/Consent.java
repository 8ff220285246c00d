package dev.noughts.cli.terminal;

import picocli.CommandLine.Option;

/** The {@code --yes} option of a command that a script may give as it is, but a person may give by mistake. */
public final class Consent {
    @Option(names = "--yes", order = 60, description = "Do not ask first.")
    private boolean given;

    /** Ends the command if a person is there and does not say yes. */
    public void require(Shell shell, String question) {
        if (!given && shell.isInteractive() && !shell.keyboard().agrees(question)) {
            throw new CliError("Nothing was changed.");
        }
    }
}
