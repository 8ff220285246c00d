package dev.noughts.cli.admin;

import dev.noughts.cli.files.Folders;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the admin token: in the environment, or in the data folder of a server on this machine. */
final class AdminTokenLookup {
    private AdminTokenLookup() {}

    static String find(Shell shell, ServerAddress server, @Nullable Path dataFolder) {
        Optional<String> given = Client.adminToken(shell);
        if (given.isPresent()) {
            return given.get();
        }
        if (!server.isLoopback()) {
            throw new CliError("Set NOUGHTS_ADMIN_TOKEN to the admin token of " + server
                    + ". The one in the data folder is sent only to this machine.");
        }
        Folders folders = Folders.of(shell);
        Path file = (dataFolder == null ? folders.data() : folders.expanded(dataFolder)).resolve("admin-token");
        try {
            return Files.readString(file).strip();
        } catch (NoSuchFileException e) {
            throw new CliError(
                    "There is no admin token at " + file + ". \"noughts serve\" writes it when it first starts."
                            + " Name another data folder with --data-dir, or set NOUGHTS_ADMIN_TOKEN.",
                    e);
        } catch (IOException e) {
            throw CliError.cannot("read", file, e);
        }
    }
}
