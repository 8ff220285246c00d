package dev.noughts.command.clock;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.rules.Expiry;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.sql.Columns;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Keeps {@code open_game}. A game that starts and ends within one batch costs it nothing. Nor does a move, unless it is
 * on a clock for the whole game: that can bring the deadline forward.
 */
record OpenGamesProjection(JdbcClient jdbc) {

    private record Changes(
            Map<GameId, GameStarted> started,
            Map<GameId, PlayerJoined> joined,
            Map<GameId, Instant> deadlines,
            List<GameId> ended) {}

    @EventHandler
    void on(GameStarted event) {
        changes().started().put(event.gameId(), event);
    }

    @EventHandler
    void on(PlayerJoined event) {
        changes().joined().put(event.gameId(), event);
    }

    @EventHandler
    void on(SquareClaimed event) {
        TimeLeft left = event.timeLeft();
        if (left != null) {
            changes()
                    .deadlines()
                    .put(event.gameId(), event.at().plus(left.of(event.mark().other())));
        }
    }

    @EventHandler
    void on(GameEnded event) {
        Changes changes = changes();
        changes.joined().remove(event.gameId());
        changes.deadlines().remove(event.gameId());
        if (changes.started().remove(event.gameId()) == null) {
            changes.ended().add(event.gameId());
        }
    }

    private Changes changes() {
        return Batch.resource(
                "open-games",
                () -> new Changes(new HashMap<>(), new HashMap<>(), new HashMap<>(), new ArrayList<>()),
                this::write);
    }

    void insert(String table, List<GameState> games) {
        Columns.of(games)
                .uuids(game -> game.id().value())
                .times(Expiry::dueAt)
                .longs(game -> Expiry.timePerMove(game.start()).toSeconds())
                .texts(game -> game.start().host())
                .texts(OpenGamesProjection::joined)
                .texts(game -> game.start().invited())
                .update(
                        jdbc,
                        "insert into " + table
                                + " (game, look_at, move_seconds, host, joined, invited) select * from %s on conflict do nothing");
    }

    private static @Nullable PlayerId joined(GameState game) {
        GameStarted start = game.start();
        Mark awaited = start.players().free();
        return awaited == null ? null : game.players().of(awaited);
    }

    private void write(Changes changes) {
        Stream<GameStarted> starts = changes.started().values().stream();
        insert("open_game", starts.map(start -> GameState.evolve(null, start)).toList());
        Columns.of(changes.joined().values())
                .uuids(join -> join.gameId().value())
                .times(PlayerJoined::at)
                .texts(PlayerJoined::player)
                .update(jdbc, """
                        update open_game set joined = player, look_at = at + move_seconds * interval '1 second'
                        from %s as joins(id, at, player) where game = id
                        """);
        Columns.of(changes.deadlines().entrySet())
                .uuids(deadline -> deadline.getKey().value())
                .times(Map.Entry::getValue)
                .update(jdbc, "update open_game set look_at = at from %s as deadlines(id, at) where game = id");
        Columns.of(changes.ended())
                .uuids(GameId::value)
                .update(jdbc, "delete from open_game where game = any(array(select * from %s))");
    }
}
