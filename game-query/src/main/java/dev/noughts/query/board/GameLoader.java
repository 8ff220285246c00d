package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Readers;
import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one way to load a game: its row in the board view, plus whatever the log has that the row has not. */
@Component
public record GameLoader(EventLog<?> log, JdbcClient primary, Readers readers) implements Queries.Handlers {
    /** For {@link #load}, when no earlier version is needed. */
    public static final int LATEST = Integer.MAX_VALUE;

    @QueryHandler
    GameState handle(FindGame query) {
        return readers.onPrimary(jdbc -> load(jdbc, query.id(), LATEST)).latest();
    }

    @QueryHandler
    Replay handle(ReplayGame query) {
        return readers.anywhere(jdbc -> load(jdbc, query.id(), 0));
    }

    /** The game at every version from this one on. From 0, it comes from the log alone. */
    public Replay load(GameId id, int from) {
        return load(primary, id, from);
    }

    private Replay load(JdbcClient jdbc, GameId id, int from) {
        GameState base = new GameTable(ViewTables.live(jdbc))
                .find(from == 0 ? List.of() : List.of(id)).stream()
                        .map(GameRow::game)
                        .filter(game -> game.version() <= from)
                        .findFirst()
                        .orElse(null);
        List<LogEntry<GameEvent>> later = base != null && base.isOver()
                ? List.of()
                : log.stream(jdbc, id.value(), base == null ? 0 : base.version()).stream()
                        .flatMap(entry -> entry.as(GameEvent.class))
                        .toList();
        GameState latest = Replay.fold(base, later);
        if (latest == null) {
            throw id.notFound();
        }
        return new Replay(base, later, latest);
    }
}
