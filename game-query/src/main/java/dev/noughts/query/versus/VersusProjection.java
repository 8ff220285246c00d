package dev.noughts.query.versus;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Merge;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.standing.Tally;
import java.util.Collection;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Counts each pair's results, in one row from the side of the player whose id sorts first. */
@Component
final class VersusProjection extends Projection<VersusProjection.Meeting> {
    private static final Merge ADD =
            new Merge("view_versus", "player, other", "player, other, wins, ties, losses", """
            select sum(wins), sum(ties), sum(losses), player, other from %s
            group by player, other order by player, other
            """, """
            (wins, ties, losses)
                = (stored.wins + excluded.wins, stored.ties + excluded.ties, stored.losses + excluded.losses)
            """);

    record Meeting(PlayerId player, PlayerId other, Tally tally) {}

    VersusProjection() {
        super(View.FIRST, "view_versus");
    }

    @EventHandler
    void on(GameWon event, GameState game) {
        count(game, Tally.of(game));
    }

    @EventHandler
    void on(GameDrawn event, GameState game) {
        count(game, Tally.of(game));
    }

    @EventHandler
    void on(GameVoided event, GameState game) {
        count(game, Tally.NONE.minus(Tally.of(game)));
    }

    @QueryHandler
    Tally handle(FindVersus query, Readers readers) {
        return readers.anywhere(jdbc -> jdbc.sql(
                        "select * from view_versus where (player, other) in ((:one, :two), (:two, :one))")
                .param("one", query.player().value())
                .param("two", query.other().value())
                .query((row, number) ->
                        row.getString("player").equals(query.player().value())
                                ? Tally.read(row)
                                : Tally.read(row).reversed())
                .optional()
                .orElse(Tally.NONE));
    }

    @Override
    protected void write(Collection<Meeting> meetings, ViewTables tables) {
        Columns<Meeting> changes = Columns.of(meetings)
                .texts(Meeting::player)
                .texts(Meeting::other)
                .ints(meeting -> meeting.tally().wins())
                .ints(meeting -> meeting.tally().ties())
                .ints(meeting -> meeting.tally().losses());
        ADD.apply(changes, tables);
    }

    @Override
    public void settle(ViewTables next) {
        ADD.settle(next);
    }

    private void count(GameState game, Tally forX) {
        if (game.hasOpening()) {
            return;
        }
        PlayerId x = requireNonNull(game.players().x());
        PlayerId o = requireNonNull(game.players().o());
        queue(x.value().compareTo(o.value()) < 0 ? new Meeting(x, o, forX) : new Meeting(o, x, forX.reversed()));
    }
}
