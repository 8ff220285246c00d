package dev.noughts.cli.account;

import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.files.Folders;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.ServerOffer;
import dev.noughts.cli.http.SignInLapsed;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out who the user is on one server, registering them the first time if the server allows that. */
public record LocalPlayers(Shell shell, Connection connection) {
    private static final String BRING_A_TOKEN = "Get a token from its site or its operator, and give it to"
            + " \"noughts account --sign-in\" or put it in " + Client.TOKEN + ".";

    /** The player of this name, or the usual one, if the server knows them. */
    public Optional<SignedInPlayer> find(@Nullable String name) {
        return issued(name).or(() -> saved(name).flatMap(this::check));
    }

    public SignedInPlayer require(@Nullable String name) {
        return find(name).orElseThrow(() -> {
            requireRegistration(name);
            return noPlayer(
                    name, "\"noughts play\" makes one; \"noughts account --sign-in\" brings one from elsewhere.");
        });
    }

    /** Reads that are made as this player, if the server is for its players only. */
    public PublicReads reads(@Nullable String name) {
        return new PublicReads(connection, () -> require(name).token());
    }

    /** A name is registered only when it is given now, never because it was saved: its owner may have erased it. */
    public SignedInPlayer findOrRegister(@Nullable String name) {
        if (name == null) {
            return usual().orElseGet(this::askAndRegister);
        }
        return find(name).orElseGet(() -> {
            requireRegistration(name);
            return keyring().find(name).map(this::registerAgain).orElseGet(() -> register(name));
        });
    }

    /** The usual player, if there is one. One that the server no longer has is forgotten. */
    public Optional<SignedInPlayer> usual() {
        return issued(null)
                .or(() -> keyring().find(null).flatMap(saved -> check(saved).or(() -> forget(saved))));
    }

    /** The same player, under the name that they have now. */
    public SignedInPlayer refresh(SignedInPlayer account) {
        SavedPlayer saved = new SavedPlayer(account.player().name(), account.token());
        return check(saved).orElseThrow(() -> tokenRefused(saved));
    }

    /** Fails now if there is no server, before anyone is asked a question. */
    public void requireServer() {
        try {
            connection.send(ApiCall.get("/leaderboard?limit=1"));
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.UNAUTHENTICATED);
        }
    }

    /** Likewise if the server would not register this player. */
    public void requireRegistration(@Nullable String name) {
        requireServer();
        if (!ServerOffer.of(connection).registers()) {
            throw keyring()
                    .find(name)
                    .map(this::tokenRefused)
                    .orElseGet(() -> noPlayer(name, "It registers nobody. " + BRING_A_TOKEN));
        }
    }

    /** Asks a person for the same player's next token, and saves it if the last one was saved. */
    public SignedInPlayer renew(SignedInPlayer account, SignInLapsed expiry) {
        if (!shell.isInteractive()) {
            throw expiry;
        }
        shell.out().warn(expiry.cause() + " The game is kept, and any clock runs on.");
        while (true) {
            String token = shell.keyboard().askSecret(Text.of("A new token, or Enter to leave: "));
            if (token.isEmpty()) {
                throw UserLeft.byChoice();
            }
            try {
                Participant player = me(token);
                if (player.is(account.player())) {
                    keyring().update(account.token(), new SavedPlayer(player.name(), token));
                    return new SignedInPlayer(player, token, account.usual());
                }
                shell.out().warn("That token is " + player.name() + "'s, not yours.");
            } catch (CliError wrong) {
                shell.out().warn(wrong instanceof SignInLapsed lapsed ? lapsed.cause() : wrong.getMessage());
            }
        }
    }

    public boolean hasSaved() {
        return !keyring().all().isEmpty();
    }

    public SignedInPlayer register(String name) {
        return register(new SavedPlayer(name, PlayerTokens.random()));
    }

    SignedInPlayer signIn(String token) {
        Participant player = me(token);
        keyring().makeUsual(new SavedPlayer(player.name(), token));
        return new SignedInPlayer(player, token, true);
    }

    Keyring keyring() {
        return new Keyring(
                Folders.of(shell).config().resolve(connection.server().fileName() + ".json"));
    }

    /** The token is made here and saved first, so a lost reply or a crash cannot lose the account. */
    private SignedInPlayer register(SavedPlayer fresh) {
        keyring().add(fresh);
        try {
            Map<String, String> body = Map.of("name", fresh.name(), "token", fresh.token());
            return account(connection.send(ApiCall.of("POST", "/players", body), Participant.class), fresh);
        } catch (Refused refused) {
            if (!refused.is(RefusalCode.UNAVAILABLE)) {
                keyring().remove(fresh);
            }
            throw refused;
        }
    }

    /** The player whose token the environment holds, unless the name is another's. That token is never saved. */
    private Optional<SignedInPlayer> issued(@Nullable String name) {
        if (name != null && keyring().find(name).isPresent()) {
            return Optional.empty();
        }
        try {
            return connection
                    .issuedToken()
                    .map(token -> new SignedInPlayer(me(token), token, true))
                    .filter(found -> name == null || Names.same(found.player().name(), name));
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.UNAUTHENTICATED);
            throw new CliError(
                    connection.server() + " does not accept the token in " + Client.TOKEN
                            + ". Put your present one there, or unset it.",
                    refused);
        }
    }

    private CliError noPlayer(@Nullable String name, String advice) {
        boolean withheld = shell.variable(Client.TOKEN).isPresent()
                && connection.issuedToken().isEmpty();
        return new CliError(
                "You have no player" + (name == null ? "" : " named " + name) + " on " + connection.server() + " yet. "
                        + (withheld
                                ? Client.TOKEN + " goes only to the server that --server or NOUGHTS_SERVER names."
                                : advice));
    }

    private SignedInPlayer askAndRegister() {
        requireRegistration(null);
        while (true) {
            try {
                return register(Names.ask(shell, "Your name", null));
            } catch (Refused refused) {
                Names.explainOrRethrow(shell, refused);
            }
        }
    }

    /** While the name is in use, the token was probably replaced, and its owner needs to hear that. */
    private Optional<SignedInPlayer> forget(SavedPlayer stale) {
        requireRegistration(stale.name());
        try {
            new PublicReads(connection).playerNamed(stale.name());
            throw tokenRefused(stale);
        } catch (Refused refused) {
            if (refused.is(RefusalCode.UNAUTHENTICATED)) {
                throw tokenRefused(stale);
            }
            refused.rethrowUnless(RefusalCode.NOT_FOUND, RefusalCode.INVALID_REQUEST);
        }
        keyring().remove(stale);
        shell.err().line("This server no longer knows your saved player, so it is forgotten here too.");
        return Optional.empty();
    }

    private CliError tokenRefused(SavedPlayer stale) {
        return new CliError("The server no longer accepts the saved token of " + stale.name()
                + ". Give the new one to \"noughts account --sign-in\""
                + (ServerOffer.of(connection).registers() ? ", or choose another name with --name." : "."));
    }

    /** The server has been reset, or the token was replaced. In the first case the name is free again. */
    private SignedInPlayer registerAgain(SavedPlayer stale) {
        SavedPlayer fresh = new SavedPlayer(stale.name(), PlayerTokens.random());
        try {
            Participant player = register(fresh).player();
            keyring().replace(stale, fresh);
            shell.err()
                    .line("This server did not know your saved token, so " + player.name() + " is registered afresh.");
            return account(player, fresh);
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.NAME_TAKEN);
            throw tokenRefused(stale);
        }
    }

    /** A name that is not saved may be the new name of a player who was renamed elsewhere. */
    private Optional<SavedPlayer> saved(@Nullable String name) {
        return keyring().find(name).or(() -> {
            for (SavedPlayer other : keyring().all()) {
                try {
                    check(other);
                } catch (SignInLapsed lapsed) {
                    // It is said when that player is asked for.
                }
            }
            return keyring().find(name);
        });
    }

    private Optional<SignedInPlayer> check(SavedPlayer saved) {
        return PlayerTokens.owner(connection, saved.token()).map(player -> {
            SavedPlayer current = new SavedPlayer(player.name(), saved.token());
            if (!current.equals(saved)) {
                keyring().update(saved.token(), current);
            }
            return account(player, current);
        });
    }

    private Participant me(String token) {
        return connection.send(ApiCall.get("/me").as(token), Participant.class);
    }

    private SignedInPlayer account(Participant player, SavedPlayer saved) {
        boolean usual = connection
                .issuedToken()
                .map(saved.token()::equals)
                .orElseGet(() -> keyring().all().indexOf(saved) == 0);
        return new SignedInPlayer(player, saved.token(), usual);
    }
}
