package dev.noughts.server.players;

import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import dev.noughts.command.GameCommands;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.server.request.Values;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates, renames and deletes players. */
@Component
public final class Accounts {
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Directory directory;
    private final Tokens tokens;
    private final GameCommands games;
    private final RetiredPlayers retired;

    Accounts(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            Directory directory,
            Tokens tokens,
            GameCommands games,
            RetiredPlayers retired) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.directory = directory;
        this.tokens = tokens;
        this.games = games;
        this.retired = retired;
    }

    /** {@code isNew} is false when the same name and token had been registered before. */
    public record Registration(Player player, boolean isNew) {}

    public Registration register(Name name, Token token) {
        Optional<Player> created = jdbc.sql(
                        "insert into player (id, name, name_key, token_hash) values (?, ?, ?, ?) on conflict do nothing returning *")
                .params(
                        UUID.randomUUID().toString(),
                        name.unreserved().text(),
                        name.key(),
                        token.hash().bytes())
                .query(Directory::read)
                .optional();
        if (created.isPresent()) {
            return new Registration(created.get(), true);
        }
        Player owner = jdbc.sql("select * from player where token_hash = ?")
                .param(token.hash().bytes())
                .query(Directory::read)
                .optional()
                .orElseThrow(() -> taken(name));
        if (!Name.fold(owner.name()).equals(name.folded())) {
            throw Token.inUse();
        }
        return new Registration(owner, false);
    }

    /** The host's guest of this name, who is created on first use. */
    public PlayerId guest(PlayerId host, Name name) {
        // Reading the host's row with a lock keeps a guest's name from being stored just after the host is deleted.
        return jdbc.sql("""
                        insert into player as guest (id, host, name, name_key)
                        select ?, id, ?, ? from player where id = ? and name is not null for share
                        on conflict (host, name_key) where host is not null do update set name = guest.name
                        returning id
                        """)
                .params(UUID.randomUUID().toString(), name.unreserved().text(), name.key(), host.value())
                .query((row, number) -> new PlayerId(row.getString(1)))
                .optional()
                .orElseThrow(Accounts::noAccount);
    }

    public void rename(PlayerId player, Name name) {
        try {
            int renamed = jdbc.sql("update player set name = ?, name_key = ? where id = ? and name is not null")
                    .params(name.unreserved().text(), name.key(), player.value())
                    .update();
            if (renamed == 0) {
                throw noAccount();
            }
        } catch (DuplicateKeyException e) {
            throw taken(name);
        }
        directory.forget(player);
    }

    public void replaceToken(PlayerId player, Token token) {
        if (!tokens.replace(player, token)) {
            throw noAccount();
        }
    }

    /** Games first: if this is cut short, the token still works and the request can be repeated. */
    public void delete(PlayerId player) {
        if (player.isComputer()) {
            throw noAccount();
        }
        games.withdraw(player);
        List<Erased> erased = requireNonNull(transaction.execute(status -> erase(player)));
        for (Erased one : erased) {
            directory.forget(one.id());
            Optional.ofNullable(one.token()).ifPresent(tokens::forget);
        }
        // Again for a game that began in the meantime, and last for one begun on a node that still trusted the token.
        games.withdraw(player);
        var unused = CompletableFuture.runAsync(
                () -> games.withdraw(player),
                CompletableFuture.delayedExecutor(Tokens.TRUSTED_FOR.toSeconds() + 1, TimeUnit.SECONDS));
    }

    private record Erased(PlayerId id, @Nullable TokenHash token) {}

    private List<Erased> erase(PlayerId player) {
        jdbc.sql("select from player where id = ? for update")
                .param(player.value())
                .query(row -> {});
        List<Erased> erased = jdbc.sql("""
                        update player set name = null, name_key = null, token_hash = null
                        from (select id, token_hash from player where id = :id or host = :id) before
                        where player.id = before.id returning before.id, before.token_hash
                        """)
                .param("id", player.value())
                .query((row, number) -> {
                    byte[] token = row.getBytes(2);
                    return new Erased(new PlayerId(row.getString(1)), token == null ? null : TokenHash.of(token));
                })
                .list();
        retired.add(List.of(player));
        return erased;
    }

    private static Refusal taken(Name name) {
        return NAME_TAKEN.because("The name " + Values.quote(name.text()) + " is taken. Choose another.");
    }

    private static Refusal noAccount() {
        return NOT_FOUND.because("That player has no account to change: it is deleted, or was never a person's.");
    }
}
