package dev.noughts.query.games;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.query.Queries;
import dev.noughts.query.projection.Views;
import dev.noughts.query.store.GameRow;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.Readers;
import dev.noughts.query.store.ViewTables;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Answers questions about games. */
@Component
final class GameQueries implements Queries.Handlers {
    private static final String VISIBLE = " and (g.opponent <> 'link' or g.status <> 'waiting' or g.host = :viewer) ";

    private static final String OF_EVERYONE = """
            select page.* from unnest(:statuses::text[]) as wanted(status), lateral (
                select * from view_game g where g.status = wanted.status and g.position < :before %s
                order by g.position desc limit :rows) page
            order by position desc limit :rows
            """.formatted(VISIBLE);

    private static final String OF_PLAYER = """
            select g.* from view_player_game p join view_game g on g.id = p.game
            where p.player = :player and p.started < :before and p.status = any(:statuses::text[])
            """ + VISIBLE;

    private final Readers readers;
    private final EventLog<GameEvent> log;
    private final Views views;

    GameQueries(Readers readers, EventLog<GameEvent> log, Views views) {
        this.readers = readers;
        this.log = log;
        this.views = views;
    }

    /** The board view's row, plus whatever the log has that the projection has not reached. */
    @QueryHandler
    GameState handle(FindGame query) {
        GameState game =
                readers.onPrimary(jdbc -> new GameTable(ViewTables.live(jdbc)).find(List.of(query.id()))).stream()
                        .map(GameRow::game)
                        .findFirst()
                        .orElse(null);
        if (game == null || !game.isOver()) {
            for (LogEntry<GameEvent> entry : log.stream(query.id().value(), game == null ? 0 : game.version())) {
                game = GameState.evolve(game, entry.event());
            }
        }
        if (game == null) {
            throw query.id().notFound();
        }
        return game;
    }

    @QueryHandler
    Replay handle(ReplayGame query) {
        List<LogEntry<GameEvent>> entries =
                readers.anywhere(jdbc -> log.stream(jdbc, query.id().value(), 0));
        return new Replay(
                entries,
                GameState.of(entries.stream().map(LogEntry::event).toList()).orElseThrow(query.id()::notFound));
    }

    @QueryHandler
    ListGames.Page handle(ListGames query) {
        views.catchUp();
        Status status = query.status();
        String unfinished = status == null || status.isOver() ? "" : " and p.ended is null";
        String sql =
                query.player() == null ? OF_EVERYONE : OF_PLAYER + unfinished + " order by p.started desc limit :rows";
        List<GameRow> rows = readers.anywhere(jdbc -> jdbc.sql(sql)
                .param("player", Objects.toString(query.player(), ""))
                .param("viewer", Objects.toString(query.viewer(), ""))
                .param(
                        "statuses",
                        (status == null ? Stream.of(Status.values()) : Stream.of(status))
                                .map(Words::of)
                                .toArray(String[]::new))
                .param("before", requireNonNullElse(query.before(), Long.MAX_VALUE))
                .param("rows", query.limit() + 1)
                .query(GameTable::read)
                .list());
        return new ListGames.Page(
                rows.stream().limit(query.limit()).map(GameRow::game).toList(),
                rows.size() > query.limit() ? rows.get(query.limit() - 1).position() : null);
    }
}
