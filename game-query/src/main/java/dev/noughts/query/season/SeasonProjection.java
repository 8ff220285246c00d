package dev.noughts.query.season;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.RatedStandings;
import dev.noughts.query.standing.Result;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standings;
import dev.noughts.query.standing.StandingsProjection;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tallies and rates each season's games. A result's season follows from its place in the log, never from a clock. */
@Component
final class SeasonProjection extends StandingsProjection<SeasonProjection.Change> {
    private static final String CURRENT = "select coalesce(max(number), 1) from view_season";
    private static final String ALL = """
            select *, lead(started_at) over (order by number) as ended_at from (
                select 1 as number, coalesce((select at from event where position = 1), ?) as started_at, 'Season 1' as name
                union all select * from view_season) seasons
            order by number
            """;

    sealed interface Change {}

    private record NewSeason(SeasonStarted event) implements Change {}

    private record Played(GameState game, boolean voiding) implements Change {}

    SeasonProjection(RetiredPlayers retired) {
        super(Shelf.FAIR, retired, "view_season", "view_season_game");
    }

    @EventHandler
    void on(SeasonStarted event) {
        queue(new NewSeason(event));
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
    Ranking.Page handle(ListSeasonLeaders query, Readers readers) {
        return readers.anywhere(query.ranking()::read);
    }

    @QueryHandler
    Integer handle(FindCurrentSeason query, Readers readers) {
        return readers.anywhere(SeasonProjection::current);
    }

    @QueryHandler
    ListSeasons.All handle(ListSeasons query, Readers readers) {
        return new ListSeasons.All(readers.anywhere(jdbc -> jdbc.sql(ALL)
                .param(Timestamp.from(query.now()))
                .query(new DataClassRowMapper<>(ListSeasons.Entry.class))
                .list()));
    }

    @Override
    protected void write(Collection<Change> changes, ViewTables tables) {
        CountedGames counted = new CountedGames(
                tables, changes.stream().filter(Played.class::isInstance).map(change -> ((Played) change).game()));
        List<Result> tallied = new ArrayList<>();
        List<Result> rated = new ArrayList<>();
        int season = current(tables);
        for (Change change : changes) {
            if (change instanceof NewSeason next) {
                season = store(next.event(), tables);
            } else if (change instanceof Played played) {
                GameState game = played.game();
                boolean bots = requireNonNull(game.players().x()).isBot();
                (played.voiding() ? counted.find(game) : counted.admit(game, season)).ifPresent(found -> {
                    int its = found.among().season();
                    tallied.add(new Result(LeaderboardKey.ofSeason(its, bots, null), game, played.voiding()));
                    LeaderboardKey ratings =
                            LeaderboardKey.ofSeason(its, bots, game.start().rules());
                    rated.add(new Result(ratings, game, played.voiding(), found.changes()));
                });
            }
        }
        new Standings(Shelf.FAIR, tables).add(tallied);
        counted.save(new RatedStandings(Shelf.FAIR, tables).count(rated));
    }

    @Override
    public void settle(ViewTables next) {
        new Standings(Shelf.FAIR, next).settle();
    }

    @Override
    public void findLooseEnds(ViewTables tables, BiConsumer<String, String> report) {
        if (tables.sql("select count(*) + 1 from view_season")
                        .query(Integer.class)
                        .single()
                != current(tables)) {
            report.accept("season " + current(tables), "A season before it is missing.");
        }
    }

    private void count(GameState game, boolean voiding) {
        if (game.isRated()) {
            queue(new Played(game, voiding));
        }
    }

    private static int current(JdbcClient jdbc) {
        return jdbc.sql(CURRENT).query(Integer.class).single();
    }

    private static int store(SeasonStarted season, ViewTables tables) {
        tables.sql("insert into view_season values (?, ?, ?)")
                .params(season.number(), Timestamp.from(season.at()), season.name())
                .update();
        return season.number();
    }
}
