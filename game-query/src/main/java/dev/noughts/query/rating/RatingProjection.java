package dev.noughts.query.rating;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.RatedStandings;
import dev.noughts.query.standing.Result;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standing;
import dev.noughts.query.standing.StandingsProjection;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps the all-time ratings, in the log's order. */
@Component
final class RatingProjection extends StandingsProjection<Result> {

    RatingProjection(RetiredPlayers retired) {
        super(Shelf.FIRST, retired);
    }

    @EventHandler
    void on(GameEnded event, GameState game) {
        rate(game, null);
    }

    @EventHandler
    void on(GameVoided event, GameState game) {
        rate(game, requireNonNullElse(event.takenBack(), new RatingChanges(0, 0)));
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
        new RatedStandings(Shelf.FIRST, tables).count(results);
    }

    private void rate(GameState game, @Nullable RatingChanges takenBack) {
        if (game.isRated()) {
            queue(new Result(LeaderboardKey.ofRatings(game.start().rules()), game, takenBack != null, takenBack));
        }
    }
}
