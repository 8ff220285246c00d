package dev.noughts.command.clock;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.work.Background;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The unfinished games: whose they are, and when each must next be looked at. */
@Component
public final class OpenGames {
    private final JdbcClient jdbc;
    private final InstantSource clock;
    private final OpenGamesProjection projection;
    private final Follower follower;

    OpenGames(JdbcClient jdbc, Followers followers, InstantSource clock) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.projection = new OpenGamesProjection(jdbc);
        this.follower = followers.projection("clocks", Duration.ofMillis(250), projection);
    }

    /** A game whose time may be up. */
    record Due(GameId game, Instant lookAt) {}

    @Bean
    @Order(3)
    Background clocks() {
        return new Background(Background.COMMAND, List.of(follower));
    }

    @Bean
    OpenStreamTable<GameState> openGameTable() {
        return new OpenStreamTable<>("open_game", follower, projection::insert, this::agreement);
    }

    /** Looking early is harmless. The timekeeper puts a look off by at most a move's time or the grace, from now. */
    private String agreement() {
        return """
        (stored.move_seconds, stored.host, stored.joined, stored.invited)
            is not distinct from (expected.move_seconds, expected.host, expected.joined, expected.invited)
        and stored.look_at <= greatest(expected.look_at, timestamptz 'NOW' + (stored.move_seconds + 60) * interval '1 second')
        """.replace("NOW", clock.instant().toString());
    }

    /** How many the player hosts or has joined, after waiting up to {@code patience} for the latest events. */
    public int count(PlayerId player, Duration patience) {
        return count("host = :player or joined = :player", player, patience);
    }

    /** Likewise, how many wait for the player to accept them. */
    public int countInvitations(PlayerId player, Duration patience) {
        return count("invited = :player and joined is null", player, patience);
    }

    /** All that the player hosts, has joined or is invited to. */
    public List<GameId> involving(PlayerId player, Duration patience) {
        return find(":player in (host, joined, invited)", Map.of("player", player.value()), patience);
    }

    /** The host's invitations that wait for this player. */
    public List<GameId> invitations(PlayerId host, PlayerId invited, Duration patience) {
        return find(
                "host = :host and invited = :invited and joined is null",
                Map.of("host", host.value(), "invited", invited.value()),
                patience);
    }

    private List<GameId> find(String condition, Map<String, String> players, Duration patience) {
        if (!follower.awaitCaughtUp(patience)) {
            throw UNAVAILABLE.because("The list of unfinished games is catching up. Try again in a moment.");
        }
        return jdbc.sql("select game from open_game where " + condition)
                .params(players)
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

    /** Unless a join or a move has changed the time since it was read: that can bring the deadline forward. */
    void postpone(Due due, Instant until) {
        jdbc.sql("update open_game set look_at = ? where game = ? and look_at = ?")
                .params(Timestamp.from(until), due.game().value(), Timestamp.from(due.lookAt()))
                .update();
    }

    private int count(String condition, PlayerId player, Duration patience) {
        if (!patience.isZero()) {
            follower.awaitCaughtUp(patience);
        }
        return jdbc.sql("select count(*) from open_game where " + condition)
                .param("player", player.value())
                .query(Integer.class)
                .single();
    }
}
