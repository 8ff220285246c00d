package dev.noughts.cli.account;

import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.files.Folders;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out who the user is on one server, registering them the first time. */
public record LocalPlayers(Shell shell, Connection connection) {

    /** The saved player of this name, or the usual one, if the server knows them. */
    public Optional<SignedInPlayer> find(@Nullable String name) {
        return saved(name).flatMap(this::check);
    }

    public SignedInPlayer require(@Nullable String name) {
        return find(name).orElseThrow(() -> {
            requireServer();
            return new CliError(
                    "You have no player" + (name == null ? "" : " named " + name) + " on " + connection.server()
                            + " yet. \"noughts play\" makes one; \"noughts account --sign-in\" brings one from elsewhere.");
        });
    }

    /** A name is registered only when it is given now, never because it was saved: its owner may have erased it. */
    public SignedInPlayer findOrRegister(@Nullable String name) {
        if (name == null) {
            return usual().orElseGet(this::askAndRegister);
        }
        Optional<SavedPlayer> saved = saved(name);
        if (saved.isPresent()) {
            return check(saved.get()).orElseGet(() -> registerAgain(saved.get()));
        }
        requireServer();
        return register(name);
    }

    /** The usual player, if there is one. One that the server no longer has is forgotten. */
    public Optional<SignedInPlayer> usual() {
        return keyring().find(null).flatMap(saved -> check(saved).or(() -> forget(saved)));
    }

    /** The same player, under the name that they have now. */
    public SignedInPlayer refresh(SignedInPlayer account) {
        SavedPlayer saved = new SavedPlayer(account.player().name(), account.token());
        return check(saved).orElseThrow(() -> tokenRefused(saved));
    }

    /** Fails now if there is no server, before anyone is asked a question. */
    public void requireServer() {
        connection.send(ApiCall.get("/leaderboard?limit=1"));
    }

    public boolean hasSaved() {
        return !keyring().all().isEmpty();
    }

    public SignedInPlayer register(String name) {
        return register(SavedPlayer.withNewToken(name));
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

    private SignedInPlayer askAndRegister() {
        requireServer();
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
        try {
            new PublicReads(connection).playerNamed(stale.name());
            throw tokenRefused(stale);
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.NOT_FOUND, RefusalCode.INVALID_REQUEST);
        }
        keyring().remove(stale);
        shell.err().line("This server no longer knows your saved player, so it is forgotten here too.");
        return Optional.empty();
    }

    private static CliError tokenRefused(SavedPlayer stale) {
        return new CliError("The server no longer accepts the saved token of " + stale.name()
                + ". Give the new one to \"noughts account --sign-in\", or choose another name with --name.");
    }

    /** The server has been reset, or the token was replaced. In the first case the name is free again. */
    private SignedInPlayer registerAgain(SavedPlayer stale) {
        SavedPlayer fresh = SavedPlayer.withNewToken(stale.name());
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
            keyring().all().forEach(this::check);
            return keyring().find(name);
        });
    }

    private Optional<SignedInPlayer> check(SavedPlayer saved) {
        try {
            Participant player = me(saved.token());
            SavedPlayer current = new SavedPlayer(player.name(), saved.token());
            if (!current.equals(saved)) {
                keyring().replace(saved, current);
            }
            return Optional.of(account(player, current));
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.UNAUTHENTICATED);
            return Optional.empty();
        }
    }

    private Participant me(String token) {
        return connection.send(ApiCall.get("/me").as(token), Participant.class);
    }

    private SignedInPlayer account(Participant player, SavedPlayer saved) {
        return new SignedInPlayer(player, saved.token(), keyring().all().indexOf(saved) == 0);
    }
}
