package dev.noughts.query.leaderboard;

import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Result;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standings;
import dev.noughts.query.standing.StandingsProjection;
import dev.noughts.query.standing.Tally;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Counts wins, ties and losses. An aborted game counts for nobody, and nor does one from an opening. */
@Component
final class LeaderboardProjection extends StandingsProjection<Result> {
    private static final String RECORD = """
            select wins, ties, losses, case when listed then 1 + players_above(board, score) end as rank
            from view_standing where player = ? and board = ?
            """;

    LeaderboardProjection(RetiredPlayers retired) {
        super(Shelf.FIRST, retired);
    }

    @EventHandler
    void on(GameWon event, GameState game) {
        count(game, false);
    }

    @EventHandler
    void on(GameDrawn event, GameState game) {
        count(game, false);
    }

    @EventHandler
    void on(GameVoided event, GameState game) {
        count(game, true);
    }

    @QueryHandler
    Ranking.Page handle(ListLeaders query, Readers readers) {
        return readers.anywhere(query.ranking()::read);
    }

    @QueryHandler
    FindRecord.PlayerRecord handle(FindRecord query, Readers readers) {
        return readers.anywhere(jdbc -> jdbc.sql(RECORD)
                .params(query.player().value(), LeaderboardKey.ALL_TIME.key())
                .query((row, number) -> new FindRecord.PlayerRecord(Tally.read(row), row.getObject("rank", Long.class)))
                .optional()
                .orElse(new FindRecord.PlayerRecord(Tally.NONE, null)));
    }

    @Override
    protected void write(Collection<Result> results, ViewTables tables) {
        new Standings(Shelf.FIRST, tables).add(results);
    }

    @Override
    public void settle(ViewTables next) {
        new Standings(Shelf.FIRST, next).settle();
    }

    private void count(GameState game, boolean voiding) {
        if (game.hasOpening()) {
            return;
        }
        if (game.isGuestGame()) {
            queue(new Result(LeaderboardKey.ofHost(game.start().host()), game, voiding));
        } else {
            queue(new Result(LeaderboardKey.ALL_TIME, game, voiding));
            queue(new Result(
                    LeaderboardKey.ofWeek(LocalDate.ofInstant(game.updatedAt(), ZoneOffset.UTC)), game, voiding));
        }
    }
}
