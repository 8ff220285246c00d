package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Who blocks whom. A block holds on every node by the time that it is answered. */
@Component
public record Blocks(JdbcClient jdbc, TransactionTemplate transaction, EventLog<?> log, Blockers blockers) {
    private static final int MOST = 1000;

    public void add(PlayerId player, Player other) {
        if (other.playerId().equals(player)) {
            throw INVALID_REQUEST.because("You cannot block yourself. Give another player's id.");
        }
        if (other.playerId().isComputer()) {
            throw INVALID_REQUEST.because("The computer cannot be blocked: it plays only when you ask it to.");
        }
        if (other.isGuest()) {
            throw INVALID_REQUEST.because("A guest plays only at their host's screen. Block the host instead.");
        }
        log.durably(() -> {
            transaction.executeWithoutResult(status -> store(player, other.playerId()));
            return player;
        });
        blockers.announce();
    }

    public void remove(PlayerId player, PlayerId other) {
        log.durably(jdbc.sql("delete from player_block where player = ? and blocked = ?")
                .params(player.value(), other.value())::update);
    }

    /** Whether either blocks the other. */
    public boolean between(PlayerId one, PlayerId other) {
        return (blockers.include(one) || blockers.include(other))
                && jdbc.sql("select " + between(":one", ":other"))
                        .param("one", one.value())
                        .param("other", other.value())
                        .query(Boolean.class)
                        .single();
    }

    /** The same as a condition on two SQL expressions, for a query that has more to ask. */
    public static String between(String one, String other) {
        return "exists (select from player_block where (player, blocked) in ((%1$s, %2$s), (%2$s, %1$s)))"
                .formatted(one, other);
    }

    /** Those whom the player blocks, in the order of their ids. */
    public List<Player> of(PlayerId player, String afterId, int limit) {
        return jdbc.sql("""
                        select other.* from player_block block join player other on other.id = block.blocked
                        where block.player = ? and block.blocked > ? order by block.blocked limit ?
                        """)
                .params(player.value(), afterId, limit)
                .query(Directory::read)
                .list();
    }

    private void store(PlayerId player, PlayerId other) {
        // The locks keep the count true, and a block from being stored just after either player is deleted.
        List<?> present = jdbc.sql(
                        "select id from player where id in (?, ?) and name is not null order by id for no key update")
                .params(player.value(), other.value())
                .query()
                .singleColumn();
        if (present.size() < 2) {
            throw NOT_FOUND.because("That player has been deleted, so there is nobody to block.");
        }
        int others = jdbc.sql("select count(*) from player_block where player = ? and blocked <> ?")
                .params(player.value(), other.value())
                .query(Integer.class)
                .single();
        if (others >= MOST) {
            throw INVALID_REQUEST.because("You block " + MOST + " players, which is the limit. Unblock some first.");
        }
        jdbc.sql("insert into player_block values (?, ?) on conflict do nothing")
                .params(player.value(), other.value())
                .update();
    }
}
