package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.EventLog;
import java.util.Optional;
import java.util.UUID;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Creates, renames and deletes players. */
@Component
public record Accounts(JdbcClient jdbc, EventLog<?> log, Directory directory, Tokens tokens, Departures departures) {

    /** {@code isNew} is false when the same name and token had been registered before. */
    public record Registration(Player player, boolean isNew) {}

    public Registration register(Name name, Token token, boolean bot) {
        return log.withNewSecret(() -> store(name, token, bot));
    }

    private Registration store(Name name, Token token, boolean bot) {
        Optional<Player> created = jdbc.sql("""
                        insert into player (id, name, name_key, token_hash) select ?, ?, ?, ? where players_are_whole()
                        on conflict do nothing returning *
                        """)
                .params(
                        newId(bot).value(),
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
            int renamed = log.durably(jdbc.sql(
                            "update player set name = ?, name_key = ? where players_are_whole() and id = ? and name is not null")
                    .params(name.unreserved().text(), name.key(), player.value())::update);
            if (renamed == 0) {
                throw noAccount();
            }
        } catch (DuplicateKeyException e) {
            throw taken(name);
        } finally {
            directory.forget(player);
        }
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

    private static Refusal taken(Name name) {
        return NAME_TAKEN.because("The name " + Words.quote(name.text()) + " is taken. Choose another.");
    }

    private static Refusal noAccount() {
        return NOT_FOUND.because("That player has no account to change: it is deleted, or was never a person's.");
    }
}
