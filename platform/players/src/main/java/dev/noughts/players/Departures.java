package dev.noughts.players;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.work.Failures;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Deletes players. One small commit takes the account away. Ending their games and erasing their guests may take any
 * time, so that commit also leaves a note, from which any node finishes the work.
 */
@Component
public record Departures(
        JdbcClient jdbc,
        TransactionTemplate transaction,
        Directory directory,
        Tokens tokens,
        ExternalPlayers externalPlayers,
        BannedRemains remains,
        LookIndex looks,
        List<Parting> partings,
        @Qualifier("sharedClock") InstantSource clock,
        Failures failures) {
    private static final int GUESTS_AT_A_TIME = 1000;
    private static final Duration TURN = Duration.ofSeconds(2);

    /** For an import, before its events: these players were deleted. */
    public void imported(Collection<PlayerId> players) {
        partings.forEach(parting -> parting.begin(players));
    }

    /** For an import, after its events. */
    public void resume() {
        Columns.of(partings.stream()
                        .flatMap(parting -> parting.unfinished().stream())
                        .toList())
                .texts(player -> player)
                .update(jdbc, "insert into departure select *, '-infinity' from %s on conflict do nothing");
    }

    void begin(PlayerId player) {
        Optional<TokenHash> token = requireNonNull(transaction.execute(status -> {
            Optional<String> bannedName = remains.keep(player);
            // Triggers erase their external id and the looks of their name.
            Optional<TokenHash> erased = jdbc.sql("""
                            update player set name = null, name_key = null, token_hash = null
                            from (select id, token_hash from player where id = ? for update) before
                            where player.id = before.id returning before.token_hash
                            """)
                    .param(player.value())
                    .query(byte[].class)
                    .optional()
                    .map(TokenHash::of);
            bannedName.ifPresent(name -> looks.add(player, name));
            partings.forEach(parting -> parting.begin(List.of(player)));
            jdbc.sql("insert into departure values (?, ?) on conflict do nothing")
                    .params(player.value(), Timestamp.from(clock.instant()))
                    .update();
            return erased;
        }));
        token.ifPresent(tokens::forget);
        externalPlayers.forget(player);
        directory.forget(player);
        directory.forgetGuests();
    }

    /** Gives the work one turn now, which for nearly everyone is all that it needs. */
    void hurry(PlayerId player) {
        try {
            takeTurn(player);
        } catch (RuntimeException e) {
            failures.happened("departure", e);
        }
    }

    /** The noted players who left at least this long ago. */
    List<PlayerId> noted(Duration ago, int limit) {
        return jdbc.sql("select player from departure where at < ? order by at limit ?")
                .params(Timestamp.from(clock.instant().minus(ago)), limit)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
    }

    void dropNote(PlayerId player) {
        jdbc.sql("delete from departure where player = ?").param(player.value()).update();
    }

    /** True if nothing is left to do. */
    boolean takeTurn(PlayerId player) {
        boolean finished = true;
        for (Parting parting : partings) {
            try {
                finished &= parting.finish(player, turn());
            } catch (Refusal refusal) {
                throw Delays.named(refusal);
            }
        }
        BooleanSupplier hasTime = turn();
        while (!eraseGuests(player)) {
            if (!hasTime.getAsBoolean()) {
                return false;
            }
        }
        return finished;
    }

    /** Each part of the work has its own, so one that is held up leaves the others their time. */
    private static BooleanSupplier turn() {
        long deadline = System.nanoTime() + TURN.toNanos();
        return () -> System.nanoTime() - deadline < 0;
    }

    private boolean eraseGuests(PlayerId host) {
        return jdbc.sql("""
                        update player set name = null, name_key = null where id = any(array(
                            select id from player where host = ? and name_key is not null order by name_key limit ?))
                        """).params(host.value(), GUESTS_AT_A_TIME).update() < GUESTS_AT_A_TIME;
    }
}
