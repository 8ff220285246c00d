package dev.noughts.cli.account;

import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Remote;
import dev.noughts.cli.http.Request;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Style;
import dev.noughts.cli.terminal.Text;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code noughts account}. */
@Command(name = "account", description = "Show or rename your player, or take it to another device.")
public final class AccountCommand implements Runnable {
    private final Shell shell;
    private final Remote remote;

    @ArgGroup
    private Action action = new Action();

    @Mixin
    private NameOption who = new NameOption();

    static final class Action {
        @Option(names = "--rename", paramLabel = "NEW", description = "Change your name, everywhere.")
        @Nullable
        String newName;

        @Option(names = "--token", description = "Print your token: the sign-in key that the page asks for.")
        boolean showToken;

        @Option(
                names = "--sign-in",
                description = "Read a token from the keyboard or a pipe, and make that player your usual one.")
        boolean signIn;
    }

    public AccountCommand(Shell shell, Remote remote) {
        this.shell = shell;
        this.remote = remote;
    }

    @Override
    public void run() {
        Connection connection = remote.connect();
        Accounts accounts = new Accounts(shell, connection);
        Account account = action.signIn ? signIn(accounts) : accounts.require(who.name());
        if (action.showToken) {
            shell.out().line(account.token());
            return;
        }
        if (action.newName != null) {
            connection.send(Request.of("PATCH", "/me", Map.of("name", Names.given(action.newName)))
                    .as(account.token()));
            accounts.require(who.name());
        }
        shell.out().lines(Profile.of(connection.send(Request.get("/me").as(account.token()))));
        shell.out().line(Text.of(Style.FAINT, "Token kept in " + accounts.file()));
    }

    private Account signIn(Accounts accounts) {
        accounts.requireServer();
        return accounts.signIn(shell.keyboard().askSecret(Text.of("Token: ")));
    }
}
