package dev.noughts.cli;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code noughts completion}. */
@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = {"", "Load it with: source <(noughts completion)"})
final class CompletionCommand implements Runnable {
    private final Shell shell;

    @Spec
    private @Nullable CommandSpec command;

    CompletionCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        String script =
                AutoComplete.bash("noughts", requireNonNull(command).root().commandLine());
        shell.out()
                .lines(script.lines()
                        .map(line -> Text.of(line.replace('\t', ' ')))
                        .toList());
    }
}
