package dev.noughts.query.tag;

import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameEnded;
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
import java.util.Collection;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Counts every result of an arranged game under its tag. Whoever arranged it has chosen the pair, so there is no cap. */
@Component
final class TagProjection extends StandingsProjection<Result> {

    TagProjection(RetiredPlayers retired) {
        super(Shelf.FAIR, retired);
    }

    @EventHandler
    void on(GameEnded event, GameState game) {
        count(game, false);
    }

    @EventHandler
    void on(GameVoided event, GameState game) {
        count(game, true);
    }

    @QueryHandler
    Ranking.Page handle(ListTagLeaders query, Readers readers) {
        return readers.anywhere(query.ranking()::read);
    }

    @Override
    protected void write(Collection<Result> results, ViewTables tables) {
        new Standings(Shelf.FAIR, tables).add(results);
    }

    private void count(GameState game, boolean voiding) {
        Arrangement arrangement = game.start().arrangement();
        if (game.hasResult() && arrangement != null && arrangement.tag() != null) {
            queue(new Result(LeaderboardKey.ofTag(arrangement.tag()), game, voiding));
        }
    }
}
