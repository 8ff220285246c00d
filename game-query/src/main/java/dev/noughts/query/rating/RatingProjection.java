package dev.noughts.query.rating;

import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.rating.glicko.Glicko2;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Result;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Standing;
import dev.noughts.query.standing.Standings;
import dev.noughts.query.standing.StandingsProjection;
import dev.noughts.query.standing.Tally;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Rates each game between two people in which both moved, in the log's order. */
@Component
final class RatingProjection extends StandingsProjection {

    RatingProjection(RetiredPlayers retired) {
        super(retired);
    }

    @EventHandler
    void on(GameWon event, GameState game) {
        rate(game, Tally.wonBy(event.winner()));
    }

    @EventHandler
    void on(GameDrawn event, GameState game) {
        rate(game, Tally.TIE);
    }

    @QueryHandler
    Ranking.Page handle(ListRated query, Readers readers) {
        return readers.anywhere(query.ranking()::read);
    }

    @QueryHandler
    FindRatings.Ratings handle(FindRatings query, Readers readers) {
        List<Standing> lines = readers.anywhere(
                jdbc -> jdbc.sql("select * from view_standing where player = ? and board like 'rating:%'")
                        .param(query.player().value())
                        .query(Standing::read)
                        .list());
        return new FindRatings.Ratings(lines.stream()
                .map(line -> new FindRatings.Rated(line.board().rules(), line.rating()))
                .sorted(Comparator.comparingInt((FindRatings.Rated rated) ->
                                rated.rules().size().squares())
                        .thenComparing(rated -> rated.rules().toString()))
                .toList());
    }

    @Override
    protected void write(Collection<Result> results, ViewTables tables) {
        new Standings(tables).count(results, RatingProjection::after);
    }

    private static Standing after(Standing own, Tally result, Standing opponent) {
        return own.after(
                result,
                Glicko2.after(own.rating(), List.of(new Glicko2.Encounter(opponent.rating(), result.points()))));
    }

    private void rate(GameState game, Tally forX) {
        if (!game.isGuestGame() && game.start().opponent() != OpponentType.COMPUTER && game.bothHaveMoved()) {
            queue(new Result(LeaderboardKey.ofRatings(game.start().rules()), game, forX));
        }
    }
}
