package dev.noughts.cli;

import dev.noughts.cli.http.ClientCommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code noughts completion}. */
@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = {"", "Load it with: source <(noughts completion)"})
final class CompletionCommand extends ClientCommand implements Runnable {

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        String script = AutoComplete.bash("noughts", command.root().commandLine());
        shell().out().lines(script.replace('\t', ' '));
    }
}
