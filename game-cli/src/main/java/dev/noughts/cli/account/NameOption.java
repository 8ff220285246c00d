package dev.noughts.cli.account;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --name} option. */
public final class NameOption {
    @Option(
            names = "--name",
            paramLabel = "NAME",
            order = 80,
            description = "Who you are. Default: the first player saved for this server.")
    private @Nullable String name;

    public @Nullable String name() {
        return name == null ? null : Names.given(name);
    }
}
