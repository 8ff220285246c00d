package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Merge;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.rating.glicko.Rating;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@code view_standing}. Needs a transaction. */
public record Standings(ViewTables tables) {
    private static final int GUESTS_AT_A_TIME = 1000;

    // A newcomer is not listed if they are the computer, a retired player, or a retired host's guest.
    private static final String NOT_RETIRED = """
            not exists (select from retired_player where player in (change.player, split_part(change.board, 'host:', 2)))""";

    // The score is that of Standing.score.
    private static final Merge ADD = new Merge(
            "view_standing",
            "player, board",
            "player, board, listed, wins, ties, losses",
            """
            select (sum(wins) << 32) + sum(ties), %s, %s, %s, sum(wins), sum(ties), sum(losses),
                bool_and(listed) and %s, player, board
            from %%s group by player, board order by player, board
            """.formatted(Rating.START.value(), Rating.START.deviation(), Rating.START.volatility(), NOT_RETIRED),
            """
            (score, wins, ties, losses) = (stored.score + excluded.score,
                stored.wins + excluded.wins, stored.ties + excluded.ties, stored.losses + excluded.losses)
            """);

    private record Line(LeaderboardKey board, PlayerId player) {}

    /** A line after one more game. */
    public interface Rule {
        Standing after(Standing own, Tally result, Standing opponent);
    }

    /** Adds results to boards of wins and ties. Their scores are sums, so no line has to be read first. */
    public void add(Collection<Result> results) {
        Map<Line, Tally> gains = new HashMap<>();
        for (Result result : results) {
            gains.merge(line(result, Mark.X), result.forX(), Tally::plus);
            gains.merge(line(result, Mark.O), result.forX().reversed(), Tally::plus);
        }
        Columns<Map.Entry<Line, Tally>> changes = Columns.of(gains.entrySet())
                .texts(gain -> gain.getKey().player())
                .texts(gain -> gain.getKey().board().key())
                .flags(gain -> !gain.getKey().player().isComputer())
                .ints(gain -> gain.getValue().wins())
                .ints(gain -> gain.getValue().ties())
                .ints(gain -> gain.getValue().losses());
        lock();
        List<Standing> after = ADD.apply(changes, tables, Standing::read);
        List<Standing> before = after.stream()
                .map(now -> now.without(requireNonNull(gains.get(new Line(now.board(), now.player())))))
                .toList();
        new Scores(tables).move(ranked(before), ranked(after));
    }

    /** Finishes a rebuild's lines, and counts every board's scores. */
    public void settle() {
        ADD.settle(tables);
        new Scores(tables).countAll();
    }

    /** Counts results, which must be in the log's order, on boards where a line depends on the opponent's. */
    public void count(Collection<Result> results, Rule rule) {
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
        // A plain insert costs half as much, and in a rebuild's tables a blank line is sure to be new.
        List<Standing> fresh = new ArrayList<>();
        List<Standing> others = new ArrayList<>();
        for (Standing old : before) {
            Standing now = requireNonNull(standings.get(new Line(old.board(), old.player())));
            (tables.loading() && old.tally().equals(Tally.NONE) ? fresh : others).add(now);
        }
        write(fresh, "");
        write(others, """
                on conflict (player, board) do update set (score, wins, ties, losses, rating, deviation, volatility)
                    = (excluded.score, excluded.wins, excluded.ties, excluded.losses,
                       excluded.rating, excluded.deviation, excluded.volatility)
                """);
        new Scores(tables).move(ranked(before), ranked(standings.values()));
    }

    /** Takes these players off the leaderboards. */
    void unlist(Collection<PlayerId> players) {
        lock();
        List<Standing> gone = Columns.of(players).texts(player -> player).query(tables, """
        update view_standing set listed = false where listed and player = any(array(select * from %s)) returning *
        """, Standing::read);
        new Scores(tables).move(gone, List.of());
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
        new Scores(tables).move(gone, List.of());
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

    /** A newcomer's line is blank. */
    private List<Standing> read(Set<Line> lines) {
        // The limit keeps the planner from turning these look-ups into a scan of the table.
        return Columns.of(lines)
                .texts(Line::player)
                .texts(line -> line.board().key())
                .flags(line -> !line.player().isComputer())
                .query(tables, """
                        select change.player, change.board, wins, ties, losses, rating, deviation, volatility,
                            coalesce(listed, human and %s) as listed
                        from %%s as change(player, board, human) left join lateral (
                            select * from view_standing where player = change.player and board = change.board limit 1) s on true
                        """.formatted(NOT_RETIRED), Standing::read);
    }

    private void write(Collection<Standing> standings, String onConflict) {
        Columns.of(standings)
                .texts(Standing::player)
                .texts(standing -> standing.board().key())
                .flags(Standing::listed)
                .longs(Standing::score)
                .ints(standing -> standing.tally().wins())
                .ints(standing -> standing.tally().ties())
                .ints(standing -> standing.tally().losses())
                .doubles(standing -> standing.rating().value())
                .doubles(standing -> standing.rating().deviation())
                .doubles(standing -> standing.rating().volatility())
                .update(tables, """
                        insert into view_standing (player, board, listed, score, wins, ties, losses, rating, deviation, volatility)
                        select * from %s
                        """ + onConflict);
    }

    private static List<Standing> ranked(Collection<Standing> standings) {
        return standings.stream()
                .filter(line -> line.listed() && !line.tally().equals(Tally.NONE))
                .toList();
    }
}
