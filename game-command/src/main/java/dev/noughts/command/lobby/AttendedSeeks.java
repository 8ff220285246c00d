package dev.noughts.command.lobby;

import dev.noughts.command.clock.Uptime;
import dev.noughts.command.game.Games;
import dev.noughts.kernel.command.ExpireSeek;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.players.Presence;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Ends the quick matches of those who have gone away. Which seeks are attended is kept beside the log, as presence is: so
 * their events are those of any quick match, and nodes of version 1.0.0 can read them.
 */
@Component
record AttendedSeeks(JdbcClient jdbc, Games games, Presence presence, InstantSource clock) {
    private static final Duration ABSENCE = Duration.ofSeconds(10);
    private static final Duration LONGER_THAN_ANY_SEEK = Duration.ofMinutes(10);

    @Component
    @Profile(Background.COMMAND)
    record Sweeper(AttendedSeeks seeks, Uptime uptime, Failures failures) {
        @Scheduled(fixedDelay = 500)
        void tick() {
            failures.watch("seeks", () -> seeks.sweep(uptime));
        }
    }

    /** Before the player tries to open this game. An earlier try may have said otherwise. */
    void note(GameId game, PlayerId player, boolean attended) {
        forget(new ExpireSeek(game, player));
        if (attended) {
            jdbc.sql("insert into attended_seek values (?, ?, ?) on conflict do nothing")
                    .params(game.value(), player.value(), Timestamp.from(clock.instant()))
                    .update();
        }
    }

    /** Before anyone is paired with this game, so that it does not rest on the sweeper's timing. */
    void expireIfDeserted(GameId game) {
        deserted(game).forEach(this::expire);
    }

    private void sweep(Uptime uptime) {
        jdbc.sql("delete from attended_seek where opened_at < ?")
                .param(Timestamp.from(clock.instant().minus(LONGER_THAN_ANY_SEEK)))
                .update();
        List<ExpireSeek> deserted = deserted(null);
        // Nobody can be connected during an outage, so they get the same time to come back.
        if (!deserted.isEmpty() && uptime.soFar().compareTo(ABSENCE) >= 0) {
            deserted.forEach(this::expire);
        }
    }

    private List<ExpireSeek> deserted(@Nullable GameId only) {
        Instant since = clock.instant().minus(ABSENCE);
        List<ExpireSeek> seeks = jdbc.sql("select game, player from attended_seek where opened_at <= :since"
                        + (only == null ? "" : " and game = :game"))
                .param("since", Timestamp.from(since))
                .param("game", only == null ? null : only.value())
                .query((row, number) -> new ExpireSeek(
                        new GameId(row.getObject("game", UUID.class)), new PlayerId(row.getString("player"))))
                .list();
        Set<PlayerId> away =
                presence.awaySince(since, seeks.stream().map(ExpireSeek::player).toList());
        return seeks.stream().filter(seek -> away.contains(seek.player())).toList();
    }

    private void expire(ExpireSeek seek) {
        if (games.read(seek.gameId()).isPresent()) {
            games.send(seek);
        }
        forget(seek);
    }

    private void forget(ExpireSeek seek) {
        jdbc.sql("delete from attended_seek where game = ? and player = ?")
                .params(seek.gameId().value(), seek.player().value())
                .update();
    }
}
