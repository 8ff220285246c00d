package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Merge;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.rating.glicko.Rating;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the lines of boards of wins and ties. Their scores are sums, so none has to be read first. Needs a transaction. */
public record Standings(Shelf shelf, ViewTables tables) {

    // The score is that of Standing.score.
    private static final Merge ADD = new Merge(
            "view_standing",
            "player, board",
            "player, board, listed, wins, ties, losses",
            """
            select (sum(wins) << 32) + sum(ties), %s, %s, %s, sum(wins), sum(ties), sum(losses),
                   bool_and(listed) and %s, player, board
            from %%s group by player, board having (sum(wins), sum(ties), sum(losses)) <> (0, 0, 0) order by player, board
            """.formatted(Rating.START.value(), Rating.START.deviation(), Rating.START.volatility(), Roster.ALLOWED),
            """
            (score, wins, ties, losses) = (stored.score + excluded.score,
                stored.wins + excluded.wins, stored.ties + excluded.ties, stored.losses + excluded.losses)
            """);

    public void add(Collection<Result> results) {
        Map<Result.Line, Tally> gains = new HashMap<>();
        for (Result result : results) {
            for (Mark side : Mark.values()) {
                gains.merge(result.line(side), result.of(side), Tally::plus);
            }
        }
        Columns<Map.Entry<Result.Line, Tally>> changes = Columns.of(gains.entrySet())
                .texts(gain -> gain.getKey().player())
                .texts(gain -> gain.getKey().board().key())
                .flags(gain -> shelf.lists(gain.getKey().player()))
                .ints(gain -> gain.getValue().wins())
                .ints(gain -> gain.getValue().ties())
                .ints(gain -> gain.getValue().losses());
        shelf.lock(tables);
        List<Standing> after = ADD.apply(changes, shelf.aimAll(tables), Standing::read);
        List<Standing> before = after.stream()
                .map(now -> now.without(requireNonNull(gains.get(now.line()))))
                .toList();
        new Scores(shelf, tables).move(before, after);
        dropEmpty(after);
    }

    /** Finishes a rebuild's lines, and counts every board's scores. Once for each shelf. */
    public void settle() {
        ADD.settle(shelf.aimAll(tables));
        new Scores(shelf, tables).countAll();
    }

    /** Whoever has had every result voided leaves the board. */
    private void dropEmpty(List<Standing> lines) {
        Columns.of(lines.stream()
                        .filter(line -> line.tally().equals(Tally.NONE))
                        .toList())
                .texts(Standing::player)
                .texts(line -> line.board().key())
                .update(shelf.aimAll(tables), "delete from view_standing where (player, board) in (select * from %s)");
    }
}
