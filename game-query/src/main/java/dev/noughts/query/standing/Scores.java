package dev.noughts.query.standing;

import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Keeps {@code view_score} in step with {@code view_standing}. */
record Scores(ViewTables tables) {
    private record Score(LeaderboardKey board, long score) {}

    /** Moves players from the scores of these lines to the scores of those. */
    void move(Collection<Standing> from, Collection<Standing> to) {
        if (tables.loading()) {
            return;
        }
        Map<Score, Integer> changes = new HashMap<>();
        from.forEach(old -> changes.merge(new Score(old.board(), old.score()), -1, Integer::sum));
        to.forEach(now -> changes.merge(new Score(now.board(), now.score()), 1, Integer::sum));
        changes.values().removeIf(change -> change == 0);

        Columns.of(changes.entrySet())
                .texts(change -> change.getKey().board().key())
                .longs(change -> change.getKey().score())
                .ints(Map.Entry::getValue)
                .update(tables, """
                        merge into view_score s using %s as change(board, score, players)
                            on s.board = change.board and s.score = change.score
                        when not matched then insert values (change.score, change.players, change.board)
                        when matched and s.players + change.players = 0 then delete
                        when matched then update set players = s.players + change.players
                        """);
    }

    /** Fills the table, which stays empty while the lines are loaded. */
    void countAll() {
        tables.sql("insert into view_score select score, count(*), board from view_standing where listed group by 3, 1")
                .update();
    }
}
