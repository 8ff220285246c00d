package dev.noughts.query.board;

import static java.util.stream.Collectors.toMap;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.EventTable;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Readers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one way to load games: each one's row in the board view, plus whatever the log has that the row has not. */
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

    /** Reads many at once, and the log only for the rows that may lag. Each is decoded when asked for, so a damaged one harms no other. */
    Function<GameId, Replay> load(ViewTables tables, Set<GameId> ids, int from, Predicate<@Nullable GameRow> mayLag) {
        List<GameRow> stored = new GameTable(tables).find(from == 0 ? Set.of() : ids);
        Map<GameId, GameRow> rows = stored.stream()
                .filter(row -> row.game().version() <= from)
                .collect(toMap(row -> row.game().id(), row -> row));
        Map<UUID, Integer> lagging = ids.stream()
                .filter(id -> mayLag.test(rows.get(id)))
                .collect(toMap(GameId::value, id -> GameRow.versionOf(rows.get(id))));
        Map<UUID, List<EventRow>> later = new EventTable(tables).streams(lagging);
        return id -> {
            Stream<EventRow> events = later.getOrDefault(id.value(), List.of()).stream();
            return new Replay(
                    rows.get(id),
                    events.flatMap(row -> log.decode(row).as(GameEvent.class)).toList());
        };
    }

    private Replay load(JdbcClient jdbc, GameId id, int from) {
        Predicate<@Nullable GameRow> unfinished =
                row -> row == null || !row.game().isOver();
        Replay replay =
                load(ViewTables.live(jdbc), Set.of(id), from, unfinished).apply(id);
        if (replay.version() == 0) {
            throw id.notFound();
        }
        return replay;
    }
}
