package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.rating.glicko.Rating;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the lines of boards of ratings, where each depends on the opponent's. Needs a transaction. */
public record RatedStandings(Shelf shelf, ViewTables tables) {

    /** Counts results, which must be in the log's order, and gives what each game did to the ratings. */
    public Map<GameId, RatingChanges> count(Collection<Result> results) {
        shelf.lock(tables);
        List<Standing> before = read(results.stream()
                .flatMap(result -> Stream.of(Mark.values()).map(result::line))
                .collect(toSet()));
        Map<Result.Line, Standing> lines = new HashMap<>();
        before.forEach(standing -> lines.put(standing.line(), standing));
        Map<GameId, RatingChanges> changes = new HashMap<>();
        for (Result result : results) {
            Standing x = requireNonNull(lines.get(result.line(Mark.X)));
            Standing o = requireNonNull(lines.get(result.line(Mark.O)));
            RatingPair was = new RatingPair(x.rating(), o.rating());
            GameId game = result.game().id();
            RatingPair now = result.voiding()
                    ? was.minus(requireNonNullElseGet(result.takenBack(), () -> requireNonNull(changes.get(game))))
                    : was.after(result.game());
            changes.putIfAbsent(game, now.gainsSince(was));
            lines.put(x.line(), x.after(result.of(Mark.X), now.x()));
            lines.put(o.line(), o.after(result.of(Mark.O), now.o()));
        }
        // A plain insert costs half as much, and in a rebuild's tables a line that was never rated is sure to be new.
        Map<Boolean, List<Standing>> isNew = before.stream()
                .collect(Collectors.partitioningBy(
                        old -> tables.loading()
                                && old.tally().equals(Tally.NONE)
                                && old.rating().equals(Rating.START),
                        Collectors.mapping(old -> requireNonNull(lines.get(old.line())), Collectors.toList())));
        write(requireNonNull(isNew.get(true)), "");
        write(requireNonNull(isNew.get(false)), """
                on conflict (player, board) do update set (listed, score, wins, ties, losses, rating, deviation, volatility)
                    = (excluded.listed, excluded.score, excluded.wins, excluded.ties, excluded.losses,
                       excluded.rating, excluded.deviation, excluded.volatility)
                """);
        new Scores(shelf, tables).move(before, lines.values());
        return changes;
    }

    /** A newcomer's line is blank. One without a game is read as {@code listed} if its next game would list it. */
    private List<Standing> read(Set<Result.Line> lines) {
        // The limit keeps the planner from turning these look-ups into a scan of the table.
        return Columns.of(lines)
                .texts(Result.Line::player)
                .texts(line -> line.board().key())
                .flags(line -> shelf.lists(line.player()))
                .query(shelf.aimAll(tables), """
                        select change.player, change.board, wins, ties, losses, rating, deviation, volatility,
                               case when wins + ties + losses > 0 then listed else wanted and %s end as listed
                        from %%s as change(player, board, wanted) left join lateral (
                            select * from view_standing where player = change.player and board = change.board limit 1) s on true
                        """.formatted(Roster.ALLOWED), Standing::read);
    }

    private void write(Collection<Standing> standings, String onConflict) {
        Columns.of(standings)
                .texts(Standing::player)
                .texts(standing -> standing.board().key())
                .flags(Standing::isRanked)
                .longs(Standing::score)
                .ints(standing -> standing.tally().wins())
                .ints(standing -> standing.tally().ties())
                .ints(standing -> standing.tally().losses())
                .doubles(standing -> standing.rating().value())
                .doubles(standing -> standing.rating().deviation())
                .doubles(standing -> standing.rating().volatility())
                .update(shelf.aimAll(tables), """
                        insert into view_standing (player, board, listed, score, wins, ties, losses, rating, deviation, volatility)
                        select * from %s
                        """ + onConflict);
    }
}
