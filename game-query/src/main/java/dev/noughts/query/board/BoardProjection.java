package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewBatch;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import java.util.Collection;
import java.util.Set;
import java.util.function.BiConsumer;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Keeps each game as it stands. */
@Component
final class BoardProjection extends Projection<GameRow> {
    // A full page of finished games is a floor for the others, so unwanted ones below it are never passed over.
    private static final String NEWEST = """
            with finished as (
                select page.* from unnest(:statuses::text[]) as wanted(status), lateral (
                    select * from view_game g where g.status = wanted.status and g.position < :before
                    order by g.position desc limit :rows) page
                where wanted.status not in ('waiting', 'playing') order by position desc limit :rows)
            select %s from (
                select * from finished union all
                select page.* from unnest(:statuses::text[]) as wanted(status), lateral (
                    select * from view_game g where g.status = wanted.status and g.position < :before and %s
                        and g.position > (select case count(*) when :rows then min(position) else 0 end from finished)
                    order by g.position desc limit :rows) page
                where wanted.status in ('waiting', 'playing')
                order by position desc limit :rows) g
            order by position desc
            """.formatted(GameTable.COLUMNS, ListGames.WANTED);

    private final GameFold fold;

    BoardProjection(GameFold fold) {
        super(View.FIRST, GameTable.NAME);
        this.fold = fold;
    }

    /** Every event changes a game, and the fold has said how. */
    @EventHandler
    void on(GameEvent event, GameRow row) {
        queue(event.gameId(), row);
    }

    @QueryHandler
    ListGames.Page handle(ListGames query, Readers readers) {
        return readers.anywhere(jdbc -> query.page(jdbc.sql(NEWEST)));
    }

    @Override
    protected void write(Collection<GameRow> rows, ViewTables tables) {
        Set<GameId> fresh = tables.loading() ? GameFold.startedIn(ViewBatch.current()) : Set.of();
        GameTable table = new GameTable(tables);
        table.add(rows.stream().filter(row -> fresh.contains(row.game().id())).toList());
        table.save(rows.stream().filter(row -> !fresh.contains(row.game().id())).toList());
    }

    /** An import by version 1.0.0 fills the tables before it moves their follower, which must not count results twice. */
    @Override
    protected boolean hasSeen(EventMessage<?> event) {
        return fold.isPast(event);
    }

    @Override
    public void findLooseEnds(ViewTables tables, BiConsumer<String, String> report) {
        new GameTable(tables).forEachUnfinished(games -> {
            for (GameState game : games) {
                if (game.awaitsResult()) {
                    report.accept("game " + game.id(), "The final move has no result after it.");
                } else if (game.awaitsSeating()) {
                    report.accept("game " + game.id(), "It was arranged, but its second player has no seat.");
                } else if (game.awaitsOpening()) {
                    report.accept("game " + game.id(), "Its opening stops short.");
                }
            }
        });
    }
}
