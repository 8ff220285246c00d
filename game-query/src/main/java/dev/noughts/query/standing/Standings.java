package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.query.rating.Rating;
import dev.noughts.query.store.ViewTables;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes {@code view_standing}, and keeps {@code view_score} in step with it. Needs a transaction. */
public record Standings(ViewTables tables) {
    private static final int GUESTS_AT_A_TIME = 1000;

    private record Line(Leaderboard board, PlayerId player) {}

    private record Score(Leaderboard board, long score) {}

    /** Counts these results, which must be in the log's order. */
    public void count(List<GameState> results) {
        if (results.isEmpty()) {
            return;
        }
        lock();
        Set<Line> touched = new HashSet<>();
        for (GameState game : results) {
            for (Leaderboard board : Leaderboard.counting(game)) {
                touched.add(line(board, game, Mark.X));
                touched.add(line(board, game, Mark.O));
            }
        }
        Set<PlayerId> retired = retiredAmong(results);
        List<Standing> before = read(touched);
        Map<Line, Standing> standings = new HashMap<>();
        before.forEach(standing -> standings.put(new Line(standing.board(), standing.player()), standing));

        for (GameState game : results) {
            Function<Line, Standing> newcomer = line -> {
                boolean unlisted = line.player().isComputer()
                        || retired.contains(line.player())
                        || (game.isGuestGame() && retired.contains(game.start().host()));
                return new Standing(line.board(), line.player(), Tally.NONE, Rating.START, !unlisted);
            };
            for (Leaderboard board : Leaderboard.counting(game)) {
                Standing x = standings.computeIfAbsent(line(board, game, Mark.X), newcomer);
                Standing o = standings.computeIfAbsent(line(board, game, Mark.O), newcomer);
                standings.put(line(board, game, Mark.X), x.after(Tally.of(game, Mark.X), o));
                standings.put(line(board, game, Mark.O), o.after(Tally.of(game, Mark.O), x));
            }
        }
        write(standings.values());
        moveScores(before, standings.values());
    }

    /** Takes these players off the leaderboards. */
    public void unlist(Collection<PlayerId> players) {
        lock();
        uncount(Columns.of(players)
                .texts(player -> player)
                .query(
                        tables.jdbc(),
                        tables.sql(
                                "update view_standing set listed = false where listed and player = any(array(select * from %s)) returning *"),
                        Standing::read));
    }

    /** Takes some lines off a host's board, which may be of any length; true if none is left. */
    public boolean unlistGuests(PlayerId host) {
        lock();
        List<Standing> gone = tables.jdbc()
                .sql(tables.sql("""
        update view_standing set listed = false
        where board = :board and player = any(array(
            select player from view_standing where board = :board and listed limit :rows))
        returning *
        """))
                .param("board", Leaderboard.ofHost(host).key())
                .param("rows", GUESTS_AT_A_TIME)
                .query(Standing::read)
                .list();
        uncount(gone);
        return gone.size() < GUESTS_AT_A_TIME;
    }

    /** The projection and a deleted account both change standings; this makes them take turns, per set of tables. */
    public void lock() {
        tables.jdbc()
                .sql("select pg_advisory_xact_lock(7107, hashtext(?))")
                .param(tables.prefix())
                .query(row -> {});
    }

    private static Line line(Leaderboard board, GameState game, Mark side) {
        return new Line(board, requireNonNull(game.players().of(side)));
    }

    private Set<PlayerId> retiredAmong(List<GameState> games) {
        Set<PlayerId> players =
                games.stream().flatMap(game -> game.participants().stream()).collect(Collectors.toSet());
        return Set.copyOf(Columns.of(players)
                .texts(player -> player)
                .query(
                        tables.jdbc(),
                        "select player from retired_player where player = any(array(select * from %s))",
                        (row, number) -> new PlayerId(row.getString(1))));
    }

    private List<Standing> read(Set<Line> lines) {
        // The limit keeps the planner from turning these look-ups into a scan of the table.
        return Columns.of(lines)
                .texts(Line::player)
                .texts(line -> line.board().key())
                .query(tables.jdbc(), tables.sql("""
                        select s.* from %s as wanted(player, board), lateral (
                            select * from view_standing where player = wanted.player and board = wanted.board limit 1) s
                        """), Standing::read);
    }

    private void write(Collection<Standing> standings) {
        Columns.of(standings)
                .texts(Standing::player)
                .texts(standing -> standing.board().key())
                .flags(Standing::listed)
                .longs(Standing::score)
                .longs(standing -> standing.tally().wins())
                .longs(standing -> standing.tally().ties())
                .longs(standing -> standing.tally().losses())
                .doubles(standing -> standing.rating().value())
                .doubles(standing -> standing.rating().deviation())
                .doubles(standing -> standing.rating().volatility())
                .update(tables.jdbc(), tables.sql("""
                        insert into view_standing (player, board, listed, score, wins, ties, losses, rating, deviation, volatility)
                        select * from %s
                        on conflict (player, board) do update set (score, wins, ties, losses, rating, deviation, volatility)
                            = (excluded.score, excluded.wins, excluded.ties, excluded.losses,
                               excluded.rating, excluded.deviation, excluded.volatility)
                        """));
    }

    private void uncount(List<Standing> gone) {
        Map<Score, Integer> changes = new HashMap<>();
        gone.forEach(standing -> changes.merge(new Score(standing.board(), standing.score()), -1, Integer::sum));
        changeScores(changes);
    }

    private void moveScores(Collection<Standing> from, Collection<Standing> to) {
        Map<Score, Integer> changes = new HashMap<>();
        from.stream()
                .filter(Standing::listed)
                .forEach(old -> changes.merge(new Score(old.board(), old.score()), -1, Integer::sum));
        to.stream()
                .filter(Standing::listed)
                .forEach(now -> changes.merge(new Score(now.board(), now.score()), 1, Integer::sum));
        changeScores(changes);
    }

    private void changeScores(Map<Score, Integer> changes) {
        changes.values().removeIf(change -> change == 0);
        List<Score> vacated = Columns.of(changes.entrySet())
                .texts(change -> change.getKey().board().key())
                .longs(change -> change.getKey().score())
                .longs(Map.Entry::getValue)
                .query(
                        tables.jdbc(),
                        tables.sql("""
                        with changed as (
                            insert into view_score as s (board, score, players) select * from %s
                            on conflict (board, score) do update set players = s.players + excluded.players
                            returning *)
                        select board, score from changed where players = 0
                        """),
                        (row, number) -> new Score(new Leaderboard(row.getString(1)), row.getLong(2)));
        Columns.of(vacated)
                .texts(score -> score.board().key())
                .longs(Score::score)
                .update(tables.jdbc(), tables.sql("delete from view_score where (board, score) in (select * from %s)"));
    }
}
