package dev.noughts.cli.tournament;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.admin.AdminConnection;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whom the user can speak as on one server: their player, or its operator. */
record Credentials(
        Client client,
        Connection connection,
        @Nullable String name,
        @Nullable Path dataFolder) {
    Shell shell() {
        return client.shell();
    }

    LocalPlayers accounts() {
        return new LocalPlayers(shell(), connection);
    }

    /** Registers a newcomer. A script is not asked for a name: its output may be on its way into a variable. */
    SignedInPlayer player() {
        if (name != null || shell().isInteractive()) {
            return accounts().findOrRegister(name);
        }
        return accounts().usual().orElseThrow(() -> {
            accounts().requireRegistration(null);
            return new CliError(
                    "You have no player on " + connection.server() + " yet. Give yours a name with --name.");
        });
    }

    AdminConnection admin() {
        if (!client.isChosen(connection.server())) {
            throw new CliError("This needs the admin token, which goes only to the server that --server or"
                    + " NOUGHTS_SERVER names. If you run this one, add --server " + connection.server() + ".");
        }
        AdminConnection admin = AdminConnection.over(connection, dataFolder);
        admin.checkToken();
        return admin;
    }

    /** The admin token or key that the environment holds, if it may go to this server. */
    Optional<String> key() {
        return Client.adminToken(shell()).filter(key -> client.isChosen(connection.server()));
    }

    /** Either will do for a server that is read by its players only. */
    PublicReads reads() {
        return new PublicReads(
                connection, () -> key().orElseGet(() -> accounts().require(name).token()));
    }

    /** Sends a command. The doubt is told to a user who leaves before its outcome is known. */
    TournamentSnapshot send(ApiCall command) {
        return connection.sendCommand(
                command, TournamentSnapshot.class, "it may or may not have happened. See \"noughts tournament list\"");
    }
}
