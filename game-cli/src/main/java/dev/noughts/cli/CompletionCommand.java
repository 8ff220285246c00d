package dev.noughts.cli;

import dev.noughts.cli.http.Client;
import dev.noughts.cli.terminal.Text;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code noughts completion}. */
@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = {"", "Load it with: source <(noughts completion)"})
final class CompletionCommand implements Runnable {
    @ParentCommand
    private Client client;

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        String script = AutoComplete.bash("noughts", command.root().commandLine());
        client.shell()
                .out()
                .lines(script.lines()
                        .map(line -> Text.of(line.replace('\t', ' ')))
                        .toList());
    }
}
