package dev.noughts.command.clock;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The unfinished games: whose they are, and when each must next be looked at. */
@Component
public final class OpenGames {
    private final JdbcClient jdbc;
    private final Follower follower;

    OpenGames(JdbcClient jdbc, Followers followers) {
        this.jdbc = jdbc;
        this.follower = followers.projection("clocks", Duration.ofMillis(250), new OpenGamesProjection(jdbc));
    }

    /** A game whose time may be up. */
    record Due(GameId game, Instant lookAt) {}

    public Follower follower() {
        return follower;
    }

    /** How many the player hosts or has joined, after waiting up to {@code patience} for the latest events. */
    public int count(PlayerId player, Duration patience) {
        if (!patience.isZero()) {
            follower.awaitCaughtUp(patience);
        }
        return jdbc.sql("select count(*) from open_game where host = :player or joined = :player")
                .param("player", player.value())
                .query(Integer.class)
                .single();
    }

    /** All that the player hosts, has joined or is invited to. */
    public List<GameId> involving(PlayerId player, Duration patience) {
        if (!follower.awaitCaughtUp(patience)) {
            throw UNAVAILABLE.because("The list of unfinished games is catching up. Try again in a moment.");
        }
        return jdbc.sql("select game from open_game where :player in (host, joined, invited)")
                .param("player", player.value())
                .query((row, number) -> new GameId(row.getObject("game", UUID.class)))
                .list();
    }

    List<Due> due(Instant now, int limit) {
        return jdbc.sql("select game, look_at from open_game where look_at <= ? order by look_at limit ?")
                .params(Timestamp.from(now), limit)
                .query((row, number) -> new Due(
                        new GameId(row.getObject("game", UUID.class)),
                        row.getTimestamp("look_at").toInstant()))
                .list();
    }

    /** Unless a join has changed the time since it was read: that can bring the deadline forward. */
    void postpone(Due due, Instant until) {
        jdbc.sql("update open_game set look_at = ? where game = ? and look_at = ?")
                .params(Timestamp.from(until), due.game().value(), Timestamp.from(due.lookAt()))
                .update();
    }
}
