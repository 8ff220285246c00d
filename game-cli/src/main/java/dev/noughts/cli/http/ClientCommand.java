package dev.noughts.cli.http;

import dev.noughts.cli.terminal.Shell;
import picocli.CommandLine.ParentCommand;

/** A subcommand of {@code noughts}. */
public abstract class ClientCommand {
    @ParentCommand
    protected Client client;

    protected final Shell shell() {
        return client.shell();
    }
}
