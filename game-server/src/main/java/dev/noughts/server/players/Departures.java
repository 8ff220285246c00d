package dev.noughts.server.players;

import static java.util.Objects.requireNonNull;

import dev.noughts.command.GameCommands;
import dev.noughts.command.clock.SharedClock;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import dev.noughts.log.work.Worker;
import dev.noughts.query.standing.RetiredPlayers;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Deletes players. One small commit takes the account away. Ending their games and erasing their guests may take any
 * time, so that commit also leaves a note, from which any node finishes the work.
 */
@Component
public final class Departures {
    private static final int GUESTS_AT_A_TIME = 1000;
    private static final int PLAYERS_PER_ROUND = 100;
    private static final Duration TURN = Duration.ofSeconds(2);
    // Until then another node may trust the token, and let it begin a game.
    private static final Duration LAST_LOOK = Tokens.TRUSTED_FOR.plusSeconds(1);

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final EventLog<?> log;
    private final Directory directory;
    private final Tokens tokens;
    private final GameCommands games;
    private final RetiredPlayers retired;
    private final Clock clock;
    private final Failures failures;
    private final Loop loop;

    Departures(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            EventLog<?> log,
            Directory directory,
            Tokens tokens,
            GameCommands games,
            RetiredPlayers retired,
            SharedClock clock,
            Failures failures) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.log = log;
        this.directory = directory;
        this.tokens = tokens;
        this.games = games;
        this.retired = retired;
        this.clock = clock;
        this.failures = failures;
        this.loop = new Loop("departures", Duration.ofMillis(500), failures, this::carryOn);
    }

    public Worker loop() {
        return loop;
    }

    /** Notes the deleted players of an import who still have games, as an export can catch them halfway. */
    public void resumeAfterImport() {
        jdbc.sql("""
                insert into departure select id, '-infinity' from player
                where name is null and host is null and exists (select from view_player_game where player = id and ended is null)
                on conflict do nothing
                """).update();
    }

    void begin(PlayerId player) {
        Optional<TokenHash> token = requireNonNull(transaction.execute(status -> {
            Optional<TokenHash> erased = jdbc.sql("""
                            update player set name = null, name_key = null, token_hash = null
                            from (select id, token_hash from player where id = ? for update) before
                            where player.id = before.id returning before.token_hash
                            """)
                    .param(player.value())
                    .query(byte[].class)
                    .optional()
                    .map(TokenHash::of);
            retired.add(List.of(player));
            jdbc.sql("insert into departure values (?, ?) on conflict do nothing")
                    .params(player.value(), Timestamp.from(clock.instant()))
                    .update();
            return erased;
        }));
        token.ifPresent(tokens::forget);
        directory.forget(player);
        directory.forgetGuests();
    }

    /** Gives the work one turn now, which for nearly everyone is all that it needs. */
    void hurry(PlayerId player) {
        try {
            takeTurn(player);
        } catch (DataAccessException | Refusal e) {
            failures.happened("departure", e);
        }
    }

    private void carryOn() {
        List<PlayerId> due = jdbc.sql("select player from departure where at < ? order by at limit ?")
                .params(Timestamp.from(clock.instant().minus(LAST_LOOK)), PLAYERS_PER_ROUND)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
        for (PlayerId player : due) {
            // A restore can bring the account back and leave the note.
            if (!directory.hasLeft(player) || log.inOneEra(() -> finishes(player))) {
                jdbc.sql("delete from departure where player = ?")
                        .param(player.value())
                        .update();
            }
        }
    }

    // The note must outlast a failover that undoes the work.
    private boolean finishes(PlayerId player) {
        boolean finished = takeTurn(player);
        log.confirm();
        return finished;
    }

    /** True if nothing is left to do. */
    private boolean takeTurn(PlayerId player) {
        long deadline = System.nanoTime() + TURN.toNanos();
        BooleanSupplier hasTime = () -> System.nanoTime() - deadline < 0;
        boolean withdrawn = games.withdraw(player, hasTime);
        do {
            if (eraseGuests(player)
                    && Boolean.TRUE.equals(transaction.execute(status -> retired.unlistGuests(player)))) {
                return withdrawn;
            }
        } while (hasTime.getAsBoolean());
        return false;
    }

    private boolean eraseGuests(PlayerId host) {
        return jdbc.sql("""
                        update player set name = null, name_key = null where id = any(array(
                            select id from player where host = ? and name_key is not null order by name_key limit ?))
                        """).params(host.value(), GUESTS_AT_A_TIME).update() < GUESTS_AT_A_TIME;
    }
}
