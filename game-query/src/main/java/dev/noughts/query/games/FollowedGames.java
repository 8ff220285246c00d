package dev.noughts.query.games;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.query.Queries;
import dev.noughts.query.games.ListFollowedGames.Entry;
import dev.noughts.query.games.ListFollowedGames.Place;
import dev.noughts.query.projection.Views;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.Readers;
import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Answers {@link ListFollowedGames}. */
@Component
final class FollowedGames implements Queries.Handlers {
    // "+ 0" keeps the planner off the primary key, along which it would pass every game that the player has finished.
    private static final String PAGE = """
            select g.*, page.place_ended, page.place_started,
                   (select e.position from event e where e.stream = g.id and e.version = g.version) as changed
            from ((select game, ended as place_ended, 0 as place_started from view_player_game
                   where player = :player and ended > :ended and ended <= :endedBy order by ended limit :rows)
                  union all
                  (select game, :endedBy, started from view_player_game
                   where player = :player and ended is null and started + 0 > :started order by started + 0 limit :rows)
                 ) page join view_game g on g.id = page.game
            order by page.place_ended, page.place_started limit :rows
            """;

    private final Readers readers;
    private final Views views;

    FollowedGames(Readers readers, Views views) {
        this.readers = readers;
        this.views = views;
    }

    @QueryHandler
    ListFollowedGames.Page handle(ListFollowedGames query) {
        // A stream that began from a stale list would miss those games for good.
        if (!views.catchUp()) {
            throw UNAVAILABLE.because("The list of your games is catching up. Try again in a moment.");
        }
        List<Entry> entries = readers.onPrimary(jdbc -> jdbc.sql(PAGE)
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
}
