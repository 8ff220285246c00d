package dev.noughts.cli;

import dev.noughts.cli.terminal.CliError;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Gives {@code serve} its line in the help and in completion. The launcher runs the server itself. */
@Command(
        name = "serve",
        description = "Start a server on this machine.",
        customSynopsis = "noughts serve [--SETTING=VALUE...]",
        footer = {
            "",
            "  --server.port=8080           Where it listens.",
            "  --server.address=127.0.0.1   Use 0.0.0.0 to let other machines in.",
            "  --noughts.data-dir=DIR       Where it keeps its data.",
            "",
            "docs/operating.md has every setting."
        })
final class ServeCommand implements Runnable {
    @CommandLine.Unmatched
    List<String> settings = new ArrayList<>();

    @Override
    public void run() {
        throw new CliError(
                "This jar is only the client. Start a server with \"./noughts serve\" in a checkout, or with \"java -jar noughts-server.jar\".");
    }
}
