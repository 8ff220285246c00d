package dev.noughts.query.season;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that count in seasons, among the pairs and days of one batch. It reads and writes {@code view_season_game}. */
final class CountedGames {
    private static final int MOST_IN_A_DAY = 10;

    private final ViewTables tables;
    private final Map<GameId, Counted> byGame = new HashMap<>();
    private final Map<Meetings, Integer> sofar = new HashMap<>();

    /** The {@code changes} of its season's ratings are null until it is stored. */
    record Counted(GameId game, Meetings among, @Nullable RatingChanges changes) {}

    record Meetings(int season, PairDay day) {}

    record PairDay(int day, String player, String other) {
        static PairDay of(GameState game) {
            List<String> pair = Stream.of(game.players().x(), game.players().o())
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            long day = LocalDate.ofInstant(game.updatedAt(), ZoneOffset.UTC).toEpochDay();
            return new PairDay((int) day, pair.get(0), pair.get(1));
        }
    }

    CountedGames(ViewTables tables, Stream<GameState> games) {
        this.tables = tables;
        // The inner order keeps the planner from turning these look-ups into a scan of the table.
        Columns.of(games.map(PairDay::of).collect(toSet()))
                .ints(PairDay::day)
                .texts(PairDay::player)
                .texts(PairDay::other)
                .query(tables, """
                        select g.* from %s as wanted(day, player, other), lateral (
                            select * from view_season_game
                            where (day, player, other) = (wanted.day, wanted.player, wanted.other) order by game) g
                        """, CountedGames::read)
                .forEach(this::remember);
    }

    /** Counts it, unless the pair has played its share that day in this season. A voided game keeps its place. */
    Optional<Counted> admit(GameState game, int season) {
        Meetings among = new Meetings(season, PairDay.of(game));
        if (sofar.getOrDefault(among, 0) >= MOST_IN_A_DAY) {
            return Optional.empty();
        }
        remember(new Counted(game.id(), among, null));
        return find(game);
    }

    Optional<Counted> find(GameState game) {
        return Optional.ofNullable(byGame.get(game.id()));
    }

    /** Stores those that were admitted. */
    void save(Map<GameId, RatingChanges> changes) {
        Columns.of(byGame.values().stream()
                        .filter(counted -> counted.changes() == null)
                        .toList())
                .uuids(Counted::game)
                .ints(counted -> counted.among().day().day())
                .ints(counted -> counted.among().season())
                .ints(counted -> requireNonNull(changes.get(counted.game())).x())
                .ints(counted -> requireNonNull(changes.get(counted.game())).o())
                .texts(counted -> counted.among().day().player())
                .texts(counted -> counted.among().day().other())
                .update(tables, "insert into view_season_game select * from %s");
    }

    private void remember(Counted counted) {
        byGame.put(counted.game(), counted);
        sofar.merge(counted.among(), 1, Integer::sum);
    }

    private static Counted read(ResultSet row, int number) throws SQLException {
        PairDay day = new PairDay(row.getInt("day"), row.getString("player"), row.getString("other"));
        return new Counted(
                new GameId(row.getObject("game", UUID.class)),
                new Meetings(row.getInt("season"), day),
                new RatingChanges(row.getInt("change_x"), row.getInt("change_o")));
    }
}
