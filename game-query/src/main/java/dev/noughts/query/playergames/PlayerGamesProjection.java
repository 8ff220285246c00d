package dev.noughts.query.playergames;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Merge;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.board.GameRow;
import dev.noughts.query.board.GameTable;
import dev.noughts.query.board.ListGames;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.playergames.ListFollowedGames.Entry;
import dev.noughts.query.playergames.ListFollowedGames.Place;
import java.util.Collection;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lists each game under everyone whose game it is. A move changes nothing here. */
@Component
final class PlayerGamesProjection extends Projection<PlayerGamesProjection.Listing> {
    private static final String NEWEST = """
            select %s from view_player_game p join view_game g on g.id = p.game
            where p.player = :player and p.started < :before and p.status = any(:statuses::text[]) and %s %s
            order by p.started desc limit :rows
            """;
    // "+ 0" keeps the planner off the primary key, along which it would pass every game that the player has finished.
    private static final String FOLLOWED = """
            select %s, page.place_ended, page.place_started,
                   (select e.position from event e where e.stream = g.id and e.version = g.version) as changed
            from ((select game, ended as place_ended, 0 as place_started from view_player_game
                   where player = :player and ended > :ended and ended <= :endedBy order by ended limit :rows)
                  union all
                  (select game, :endedBy, started from view_player_game
                   where player = :player and ended is null and started + 0 > :started order by started + 0 limit :rows)
                 ) page join view_game g on g.id = page.game
            order by page.place_ended, page.place_started limit :rows
            """.formatted(GameTable.COLUMNS);
    // A game waits, is played, then ends, so the latest listing is the one that has come furthest.
    private static final Merge LIST = new Merge(
            "view_player_game",
            "player, started",
            "player, started, ended, game, status",
            """
            select distinct on (player, started) started, ended, game, player, status from %s
            order by player, started, ended nulls last, status = 'waiting'
            """,
            "(ended, status) = (excluded.ended, excluded.status)");

    /** {@code started} and {@code ended} are positions in the log. */
    record Listing(PlayerId player, long started, @Nullable Long ended, GameId game, Status status) {}

    PlayerGamesProjection() {
        super(View.FIRST, "view_player_game");
    }

    @EventHandler
    void on(GameStarted event, GameRow row) {
        list(row, null);
    }

    @EventHandler
    void on(PlayerJoined event, GameRow row) {
        list(row, null);
    }

    @EventHandler
    void on(GameEnded event, GameRow row, TrackingToken token) {
        list(row, token.position().orElseThrow());
    }

    @QueryHandler
    ListGames.Page handle(ListPlayerGames query, Readers readers) {
        Status status = query.list().status();
        String sql = NEWEST.formatted(
                GameTable.COLUMNS, ListGames.WANTED, status == null || status.isOver() ? "" : "and p.ended is null");
        return readers.anywhere(jdbc ->
                query.list().page(jdbc.sql(sql).param("player", query.player().value())));
    }

    @QueryHandler
    ListFollowedGames.Page handle(ListFollowedGames query, Readers readers) {
        List<Entry> entries = readers.onPrimary(jdbc -> jdbc.sql(FOLLOWED)
                .param("player", query.player().value())
                .param("ended", query.after().ended())
                .param("started", query.after().started())
                .param("endedBy", query.endedBy())
                .param("rows", query.limit() + 1)
                .query((row, number) -> new Entry(
                        new Place(row.getLong("place_ended"), row.getLong("place_started")),
                        GameTable.read(row, number).game(),
                        row.getLong("changed")))
                .list());
        return new ListFollowedGames.Page(
                entries.stream().limit(query.limit()).toList(), entries.size() <= query.limit());
    }

    @Override
    protected void write(Collection<Listing> listings, ViewTables tables) {
        Columns<Listing> changes = Columns.of(listings)
                .texts(Listing::player)
                .longs(Listing::started)
                .nullableLongs(Listing::ended)
                .uuids(Listing::game)
                .texts(listing -> Words.of(listing.status()));
        LIST.apply(changes, tables);
    }

    @Override
    public void settle(ViewTables next) {
        LIST.settle(next);
    }

    private void list(GameRow row, @Nullable Long ended) {
        GameState game = row.game();
        for (PlayerId player : game.participants()) {
            queue(
                    List.of(player, row.position()),
                    new Listing(player, row.position(), ended, game.id(), game.status()));
        }
    }
}
