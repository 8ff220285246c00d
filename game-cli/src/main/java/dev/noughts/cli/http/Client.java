package dev.noughts.cli.http;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What every command gets from its parent: the shell, and the server that {@code --server} names. */
public class Client {
    /** The variable that holds an issued token. There is no such option, since anyone can read a command line. */
    public static final String TOKEN = "NOUGHTS_TOKEN";

    private final Shell shell;

    @Option(
            names = "--server",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            order = 90,
            description = {"The server, with any path prefix. Default:", "NOUGHTS_SERVER, else http://127.0.0.1:8080."})
    private @Nullable String address;

    protected Client(Shell shell) {
        this.shell = shell;
    }

    public Shell shell() {
        return shell;
    }

    /** The admin token or service key that the environment holds. */
    public static Optional<String> adminToken(Shell shell) {
        return shell.variable("NOUGHTS_ADMIN_TOKEN").or(() -> shell.variable("NOUGHTS_ADMINTOKEN"));
    }

    public Connection connect() {
        return connect(null);
    }

    /** Connects to the server that a page address names, unless the option names another. */
    public Connection connect(@Nullable ServerAddress suggested) {
        ServerAddress server = address != null ? ServerAddress.parse(address) : requireNonNullElse(suggested, usual());
        return new Connection(
                server, shell, isChosen(server) ? shell.variable(TOKEN).orElse(null) : null);
    }

    /** Whether the user named this server. Whoever sent a page's address must not get a token with it. */
    public boolean isChosen(ServerAddress server) {
        return address != null || server.equals(usual());
    }

    /** What to type to reach this game again: its id on the usual server, else its page address. */
    public String reference(ServerAddress server, GameId game) {
        return reference(server, game.toString(), server.pageOf(game));
    }

    public String reference(ServerAddress server, TournamentId tournament) {
        return reference(server, tournament.toString(), server.pageOf(tournament));
    }

    private String reference(ServerAddress server, String id, String page) {
        if (server.equals(usual())) {
            return id;
        }
        return address != null && shell.variable(TOKEN).isPresent() ? id + " --server " + server : page;
    }

    private ServerAddress usual() {
        return shell.variable("NOUGHTS_SERVER").map(ServerAddress::parse).orElse(ServerAddress.LOCAL);
    }
}
