package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import java.util.Optional;
import java.util.UUID;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Creates, renames and deletes players. */
@Component
public record Accounts(
        JdbcClient jdbc,
        EventLog<?> log,
        Directory directory,
        Tokens tokens,
        Departures departures,
        NameClaims claims,
        TransactionTemplate transaction) {

    /** {@code isNew} is false when the same name and token had been registered before. */
    public record Registration(Player player, boolean isNew) {}

    public Registration register(Name name, Token token, boolean bot) {
        return log.withNewSecret(
                () -> requireNonNull(transaction.execute(status -> store(name.unreserved(), token, bot))));
    }

    private Registration store(Name name, Token token, boolean bot) {
        PlayerId fresh = newId(bot);
        Optional<Refusal> objection = claims.objection(fresh, name);
        if (objection.isEmpty() && claims.insert(fresh, name, token)) {
            return new Registration(Player.stored(fresh.value(), name.text(), false), true);
        }
        Player owner = jdbc.sql("select * from player where token_hash = ?")
                .param(token.hash().bytes())
                .query(Directory::read)
                .optional()
                .orElseThrow(() -> objection.orElseGet(() -> NameClaims.taken(name)));
        if (!Name.fold(owner.name()).equals(name.folded())) {
            throw Token.inUse();
        }
        if (owner.bot() != bot) {
            throw INVALID_REQUEST.because("bot is " + owner.bot()
                    + " for the player with this name and token, and never changes. Register another player.");
        }
        return new Registration(owner, false);
    }

    static PlayerId newId(boolean bot) {
        UUID random = UUID.randomUUID();
        return bot ? PlayerId.ofBot(random) : new PlayerId(random.toString());
    }

    /** The host's guest of this name, who is created on first use. */
    public PlayerId guest(PlayerId host, Name name) {
        if (name.unreserved().imitatesReserved()) {
            return jdbc.sql("select id from player where host = ? and name_key = ?")
                    .params(host.value(), name.key())
                    .query((row, number) -> new PlayerId(row.getString(1)))
                    .optional()
                    .orElseThrow(() -> NameClaims.imitation(name, "reserved"));
        }
        // Reading the host's row with a lock keeps a guest's name from being stored just after the host is deleted.
        return jdbc.sql("""
                        insert into player as guest (id, host, name, name_key)
                        select ?, id, ?, ? from player where id = ? and name is not null for share
                        on conflict (host, name_key) where host is not null do update set name = guest.name
                        returning id
                        """)
                .params(UUID.randomUUID().toString(), name.text(), name.key(), host.value())
                .query((row, number) -> new PlayerId(row.getString(1)))
                .optional()
                .orElseThrow(Accounts::noAccount);
    }

    public void rename(PlayerId player, Name name) {
        try {
            log.durably(() -> requireNonNull(transaction.execute(status -> change(player, name.unreserved()))));
        } catch (DuplicateKeyException e) {
            throw NameClaims.taken(name);
        } finally {
            directory.forget(player);
        }
    }

    private Name change(PlayerId player, Name name) {
        Name old = jdbc.sql(
                        "select name from player where players_are_whole() and id = ? and name is not null for update")
                .param(player.value())
                .query((row, number) -> Name.stored(row.getString(1)))
                .optional()
                .orElseThrow(Accounts::noAccount);
        boolean isGuest = directory.withId(player.value()).isGuest();
        Optional<Refusal> objection = isGuest ? NameClaims.reservation(name) : claims.objection(player, name);
        // Whoever is stored beside a look-alike may change their case, but nobody becomes one that way.
        if (objection.isPresent()
                && !(old.folded().equals(name.folded())
                        && claims.objection(player, old).isPresent())) {
            throw objection.get();
        }
        jdbc.sql("update player set name = ?, name_key = ? where id = ?")
                .params(name.text(), name.key(), player.value())
                .update();
        return name;
    }

    public void replaceToken(PlayerId player, Token token) {
        if (!log.withNewSecret(() -> tokens.replace(player, token))) {
            throw noAccount();
        }
    }

    public void delete(PlayerId player) {
        if (player.isComputer()) {
            throw noAccount();
        }
        log.durably(() -> {
            departures.begin(player);
            return player;
        });
        departures.hurry(player);
    }

    private static Refusal noAccount() {
        return NOT_FOUND.because("That player has no account to change: it is deleted, or was never a person's.");
    }
}
