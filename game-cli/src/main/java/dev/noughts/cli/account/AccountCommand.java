package dev.noughts.cli.account;

import dev.noughts.cli.api.PlayerProfile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code noughts account}. */
@Command(name = "account", description = "Show or rename your player, or take it to another device.")
public final class AccountCommand extends ClientCommand implements Runnable {

    @ArgGroup
    private AccountAction action = new AccountAction();

    @Mixin
    private NameOption who = new NameOption();

    static final class AccountAction {
        @Option(names = "--rename", paramLabel = "NEW", description = "Change your name, everywhere.")
        @Nullable
        String newName;

        @Option(names = "--token", description = "Print your token: the sign-in key that the page asks for.")
        boolean showToken;

        @Option(
                names = "--sign-in",
                description = "Read a token or a JWT from the keyboard or a pipe, and make that player your usual one.")
        boolean signIn;
    }

    @Override
    public void run() {
        Connection connection = client.connect();
        LocalPlayers accounts = new LocalPlayers(shell(), connection);
        SignedInPlayer account = action.signIn ? signIn(accounts) : accounts.require(who.name());
        if (action.showToken) {
            shell().out().line(account.token());
            return;
        }
        if (action.newName != null) {
            connection.send(ApiCall.of("PATCH", "/me", Map.of("name", Names.given(action.newName)))
                    .as(account.token()));
            accounts.require(who.name());
        }
        PlayerProfile profile = connection.send(ApiCall.get("/me").as(account.token()), PlayerProfile.class);
        Screen out = shell().out();
        out.lines(profile.lines());
        String issued = connection.issuedToken().orElse(null);
        boolean saved = action.signIn || !account.token().equals(issued);
        out.line(Text.of(
                TextStyle.FAINT, saved ? "Token kept in " + accounts.keyring().file() : "Token from " + Client.TOKEN));
        if (action.signIn && issued != null) {
            shell().notice("While " + Client.TOKEN + " is set, commands use that token instead.");
        }
    }

    private SignedInPlayer signIn(LocalPlayers accounts) {
        accounts.requireServer();
        return accounts.signIn(shell().keyboard().askSecret(Text.of("Token: ")));
    }
}
