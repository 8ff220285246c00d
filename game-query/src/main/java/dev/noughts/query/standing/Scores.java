package dev.noughts.query.standing;

import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Keeps a shelf's scores in step with its lines, and its bands too unless {@link ScoreBands} does. */
record Scores(Shelf shelf, ViewTables tables) {
    private static final String BANDS = """
            select band, shift, sum(players) as players, board from %s, bands_of(score) where band > first group by 1, 2, 4
            """;

    private record Score(LeaderboardKey board, long score) {}

    /** Moves players from the scores of these lines to the scores of those. */
    void move(Collection<Standing> from, Collection<Standing> to) {
        if (tables.loading()) {
            return;
        }
        Map<Score, Integer> changes = new HashMap<>();
        from.stream()
                .filter(Standing::isRanked)
                .forEach(old -> changes.merge(new Score(old.board(), old.score()), -1, Integer::sum));
        to.stream()
                .filter(Standing::isRanked)
                .forEach(now -> changes.merge(new Score(now.board(), now.score()), 1, Integer::sum));
        changes.values().removeIf(change -> change == 0);

        Columns<Map.Entry<Score, Integer>> moved = Columns.of(changes.entrySet())
                .texts(change -> change.getKey().board().key())
                .longs(change -> change.getKey().score())
                .ints(Map.Entry::getValue);
        moved.update(shelf.aimAll(tables), """
                merge into view_score s using %s as change(board, score, players)
                on s.board = change.board and s.score = change.score
                when not matched then insert values (change.score, change.players, change.board)
                when matched and s.players + change.players = 0 then delete
                when matched then update set players = s.players + change.players
                """);
        if (shelf == Shelf.FAIR) {
            moved.update(tables, """
                    merge into view_fair_band b using (%s having sum(players) <> 0) as change
                    on b.board = change.board and b.shift = change.shift and b.band = change.band
                    when not matched then insert values (change.band, change.shift, change.players, change.board)
                    when matched and b.players + change.players = 0 then delete
                    when matched then update set players = b.players + change.players
                    """.formatted(BANDS.formatted("%s as moved(board, score, players)")));
        }
    }

    /** Fills the tables, which stay empty while the lines are loaded. */
    void countAll() {
        shelf.aimAll(tables)
                .sql(
                        "insert into view_score select score, count(*), board from view_standing where listed group by 3, 1")
                .update();
        if (shelf == Shelf.FAIR) {
            tables.sql("insert into view_fair_band " + BANDS.formatted("view_fair_score"))
                    .update();
        }
    }
}
