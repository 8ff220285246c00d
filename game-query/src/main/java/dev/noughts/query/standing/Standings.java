package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@code view_standing}, and keeps {@code view_score} in step with it. Needs a transaction. */
record Standings(ViewTables tables) {
    private static final int GUESTS_AT_A_TIME = 1000;

    private record Line(LeaderboardKey board, PlayerId player) {}

    private record Score(LeaderboardKey board, long score) {}

    /** A line after one more game. */
    interface Rule {
        Standing after(Standing own, Tally result, Standing opponent);
    }

    /** Counts these results, which must be in the log's order. */
    void count(Collection<Result> results, Rule rule) {
        lock();

        List<Standing> before = read(results.stream()
                .flatMap(result -> Stream.of(line(result, Mark.X), line(result, Mark.O)))
                .collect(Collectors.toSet()));
        Map<Line, Standing> standings = new HashMap<>();
        before.forEach(standing -> standings.put(new Line(standing.board(), standing.player()), standing));
        for (Result result : results) {
            Line lineOfX = line(result, Mark.X);
            Line lineOfO = line(result, Mark.O);
            Standing x = requireNonNull(standings.get(lineOfX));
            Standing o = requireNonNull(standings.get(lineOfO));
            standings.put(lineOfX, rule.after(x, result.forX(), o));
            standings.put(lineOfO, rule.after(o, result.forX().reversed(), x));
        }
        write(standings.values());
        moveScores(ranked(before), ranked(standings.values()));
    }

    /** Takes these players off the leaderboards. */
    void unlist(Collection<PlayerId> players) {
        lock();
        moveScores(Columns.of(players).texts(player -> player).query(tables, """
        update view_standing set listed = false where listed and player = any(array(select * from %s)) returning *
        """, Standing::read), List.of());
    }

    /** Takes some lines off a host's board, which may be of any length; true if none is left. */
    boolean unlistGuests(PlayerId host) {
        lock();
        List<Standing> gone = tables.sql("""
        update view_standing set listed = false
        where board = :board and player = any(array(
            select player from view_standing where board = :board and listed limit :rows))
        returning *
        """)
                .param("board", LeaderboardKey.ofHost(host).key())
                .param("rows", GUESTS_AT_A_TIME)
                .query(Standing::read)
                .list();
        moveScores(gone, List.of());
        return gone.size() < GUESTS_AT_A_TIME;
    }

    /** The projection and a deleted account both change standings; this makes them take turns, per set of tables. */
    void lock() {
        tables.sql("select pg_advisory_xact_lock(7107, hashtext(?))")
                .param(tables.prefix())
                .query(row -> {});
    }

    private static Line line(Result result, Mark side) {
        return new Line(result.board(), requireNonNull(result.game().players().of(side)));
    }

    /** A newcomer's line is blank. It is not listed for the computer, a retired player, or a retired host's guest. */
    private List<Standing> read(Set<Line> lines) {
        // The limit keeps the planner from turning these look-ups into a scan of the table.
        return Columns.of(lines)
                .texts(Line::player)
                .texts(line -> line.board().key())
                .flags(line -> !line.player().isComputer())
                .query(tables, """
                        select w.player, w.board, wins, ties, losses, rating, deviation, volatility,
                            coalesce(listed, human and not exists (
                                select from retired_player where player in (w.player, split_part(w.board, 'host:', 2)))) as listed
                        from %s as w(player, board, human) left join lateral (
                            select * from view_standing where player = w.player and board = w.board limit 1) s on true
                        """, Standing::read);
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
                .update(tables, """
                        insert into view_standing (player, board, listed, score, wins, ties, losses, rating, deviation, volatility)
                        select * from %s
                        on conflict (player, board) do update set (score, wins, ties, losses, rating, deviation, volatility)
                            = (excluded.score, excluded.wins, excluded.ties, excluded.losses,
                               excluded.rating, excluded.deviation, excluded.volatility)
                        """);
    }

    private static List<Standing> ranked(Collection<Standing> standings) {
        return standings.stream()
                .filter(line -> line.listed() && !line.tally().equals(Tally.NONE))
                .toList();
    }

    private void moveScores(Collection<Standing> from, Collection<Standing> to) {
        Map<Score, Integer> changes = new HashMap<>();
        from.forEach(old -> changes.merge(new Score(old.board(), old.score()), -1, Integer::sum));
        to.forEach(now -> changes.merge(new Score(now.board(), now.score()), 1, Integer::sum));

        changes.values().removeIf(change -> change == 0);
        List<Score> vacated = Columns.of(changes.entrySet())
                .texts(change -> change.getKey().board().key())
                .longs(change -> change.getKey().score())
                .longs(Map.Entry::getValue)
                .query(tables, """
                        with changed as (
                            insert into view_score as s (board, score, players) select * from %s
                            on conflict (board, score) do update set players = s.players + excluded.players
                            returning *)
                        select board, score from changed where players = 0
                        """, (row, number) -> new Score(new LeaderboardKey(row.getString(1)), row.getLong(2)));
        Columns.of(vacated)
                .texts(score -> score.board().key())
                .longs(Score::score)
                .update(tables, "delete from view_score where (board, score) in (select * from %s)");
    }
}
