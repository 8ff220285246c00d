package dev.noughts.query.history;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.rating.glicko.Rating;
import dev.noughts.query.standing.RatingPair;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standing;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Stores each step of the all-time ratings. It works them out itself, since the first view, which ranks them, can
 * gain no table and is rebuilt apart.
 */
@Component
final class RatingHistoryProjection extends Projection<RatingHistoryProjection.Cause> {
    private static final String NEWEST = """
            select * from view_rating_step where player = ? and rules = ? and position < ? order by position desc limit ?
            """;

    private final Aftermaths aftermaths;

    /** A result, or its void if something is {@code takenBack}. */
    record Cause(
            long position,
            Instant at,
            GameState game,
            @Nullable RatingChanges takenBack) {
        Rated side(Mark mark) {
            return new Rated(
                    String.valueOf(game.players().of(mark)),
                    game.start().rules().toString());
        }
    }

    record Rated(String player, String rules) {}

    private record Row(Cause cause, Rated of, Rating rating, int change) {}

    RatingHistoryProjection(Aftermaths aftermaths) {
        super(Shelf.FAIR.view(), "view_rating_step");
        this.aftermaths = aftermaths;
    }

    @EventHandler
    void on(GameEnded event, GameState game, TrackingToken place) {
        if (game.isRated()) {
            queue(new Cause(place.position().orElseThrow(), event.at(), game, null));
        }
    }

    @EventHandler
    void on(GameVoided event, GameState game, TrackingToken place) {
        if (game.isRated() && event.takenBack() != null) {
            queue(new Cause(place.position().orElseThrow(), event.at(), game, event.takenBack()));
        }
    }

    @QueryHandler
    FindRatingChanges.Found handle(FindRatingChanges query) {
        Map<GameId, RatingChanges> byGame = new HashMap<>();
        aftermaths
                .of(query.games())
                .forEach((game, after) -> byGame.computeIfAbsent(game, id -> after.ratingChanges()));
        return new FindRatingChanges.Found(byGame);
    }

    @QueryHandler
    ListRatingSteps.Page handle(ListRatingSteps query, Readers readers) {
        int limit = query.limit();
        List<ListRatingSteps.Step> steps = readers.anywhere(jdbc -> jdbc.sql(NEWEST)
                .params(
                        query.player().value(),
                        query.rules().toString(),
                        requireNonNullElse(query.before(), Long.MAX_VALUE),
                        limit + 1)
                .query(RatingHistoryProjection::read)
                .list());
        return new ListRatingSteps.Page(
                steps.stream().limit(limit).toList(),
                steps.size() > limit ? steps.get(limit - 1).position() : null);
    }

    @Override
    protected void write(Collection<Cause> causes, ViewTables tables) {
        Map<Rated, Rating> ratings = latest(causes, tables);
        List<Row> rows = new ArrayList<>();
        for (Cause cause : causes) {
            Rated x = cause.side(Mark.X);
            Rated o = cause.side(Mark.O);
            RatingPair was =
                    new RatingPair(ratings.getOrDefault(x, Rating.START), ratings.getOrDefault(o, Rating.START));
            RatingPair now = cause.takenBack() == null ? was.after(cause.game()) : was.minus(cause.takenBack());
            ratings.putAll(Map.of(x, now.x(), o, now.o()));
            rows.add(new Row(cause, x, now.x(), now.gainsSince(was).x()));
            rows.add(new Row(cause, o, now.o(), now.gainsSince(was).o()));
        }
        Columns.of(rows)
                .longs(row -> row.cause().position())
                .times(row -> row.cause().at())
                .doubles(row -> row.rating().value())
                .doubles(row -> row.rating().deviation())
                .doubles(row -> row.rating().volatility())
                .uuids(row -> row.cause().game().id())
                .ints(Row::change)
                .flags(row -> row.cause().takenBack() != null)
                .texts(row -> row.of().player())
                .texts(row -> row.of().rules())
                .update(tables, "insert into view_rating_step select * from %s");
    }

    private static Map<Rated, Rating> latest(Collection<Cause> causes, ViewTables tables) {
        Map<Rated, Rating> ratings = new HashMap<>();
        Columns.of(causes.stream()
                        .flatMap(cause -> Stream.of(Mark.values()).map(cause::side))
                        .collect(toSet()))
                .texts(Rated::player)
                .texts(Rated::rules)
                .query(
                        tables,
                        """
                        select s.player, s.rules, rating, deviation, volatility from %s as wanted(player, rules), lateral (
                            select * from view_rating_step where player = wanted.player and rules = wanted.rules
                            order by position desc limit 1) s
                        """,
                        (row, number) ->
                                Map.entry(new Rated(row.getString(1), row.getString(2)), Standing.ratingIn(row)))
                .forEach(entry -> ratings.put(entry.getKey(), entry.getValue()));
        return ratings;
    }

    private static ListRatingSteps.Step read(ResultSet row, int number) throws SQLException {
        return new ListRatingSteps.Step(
                row.getLong("position"),
                row.getTimestamp("at").toInstant(),
                new GameId(row.getObject("game", UUID.class)),
                row.getInt("change"),
                Standing.ratingIn(row),
                row.getBoolean("voiding"));
    }
}
