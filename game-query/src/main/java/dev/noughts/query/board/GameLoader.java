package dev.noughts.query.board;

import static java.util.stream.Collectors.toMap;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.EventTable;
import dev.noughts.log.view.ViewBatch;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Readers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one way to load games: each one's row in the board view, plus whatever the log has that the row has not. */
@Component
public record GameLoader(EventLog<?> log, JdbcClient primary, Readers readers) implements Queries.Handlers {
    /** For {@link #load}, when no earlier version is needed. */
    public static final int LATEST = Integer.MAX_VALUE;

    /** Games that have been read. An event is decoded only when it is asked for, so a damaged one harms no other. */
    interface StoredGames {
        Replay upTo(GameId id, int version);
    }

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

    /** Those of these games that exist, as they are now, in two queries. */
    public Map<GameId, GameState> latest(Set<GameId> ids) {
        StoredGames stored = readers.onPrimary(jdbc -> load(ViewTables.live(jdbc), ids, LATEST, GameLoader::mayGoOn));
        return ids.stream()
                .map(id -> stored.upTo(id, LATEST))
                .filter(replay -> replay.version() > 0)
                .map(Replay::latest)
                .collect(toMap(GameState::id, game -> game));
    }

    /** A view's own rows hold all that came before its batch. Any other view starts from the log. */
    StoredGames load(ViewBatch batch, Set<GameId> ids) {
        return GameTable.isIn(batch.view())
                ? load(batch.tables(), ids, LATEST, row -> false)
                : load(batch.tables(), ids, 0, row -> true);
    }

    private Replay load(JdbcClient jdbc, GameId id, int from) {
        StoredGames stored = load(ViewTables.live(jdbc), Set.of(id), from, GameLoader::mayGoOn);
        Replay replay = stored.upTo(id, LATEST);
        if (replay.version() == 0) {
            throw id.notFound();
        }
        return replay;
    }

    private static boolean mayGoOn(@Nullable GameRow row) {
        return row == null || !row.game().isOver();
    }

    private StoredGames load(ViewTables tables, Set<GameId> ids, int from, Predicate<@Nullable GameRow> mayLag) {
        List<GameRow> stored = new GameTable(tables).find(from == 0 ? Set.of() : ids);
        Map<GameId, GameRow> rows = stored.stream()
                .filter(row -> row.game().version() <= from)
                .collect(toMap(row -> row.game().id(), row -> row));
        Map<UUID, Integer> lagging = ids.stream()
                .filter(id -> mayLag.test(rows.get(id)))
                .collect(toMap(GameId::value, id -> GameRow.versionOf(rows.get(id))));
        Map<UUID, List<EventRow>> later = new EventTable(tables).streams(lagging);
        return (id, version) -> new Replay(
                rows.get(id),
                later.getOrDefault(id.value(), List.of()).stream()
                        .filter(row -> row.version() <= version)
                        .flatMap(row -> log.decode(row).as(GameEvent.class))
                        .toList());
    }
}
