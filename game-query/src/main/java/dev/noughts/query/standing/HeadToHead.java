package dev.noughts.query.standing;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.query.store.ViewTables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of {@code view_versus}. */
public record HeadToHead(ViewTables tables) {
    private record Pair(PlayerId player, PlayerId other) {
        static Pair of(PlayerId one, PlayerId another) {
            return one.value().compareTo(another.value()) <= 0 ? new Pair(one, another) : new Pair(another, one);
        }

        /** Turns a tally to the row's side from this player's, or back. */
        Tally turned(PlayerId side, Tally tally) {
            return side.equals(player) ? tally : tally.reversed();
        }
    }

    public void count(List<GameState> results) {
        Map<Pair, Tally> tallies = new HashMap<>();
        for (GameState game : results) {
            PlayerId x = requireNonNull(game.players().x());
            Pair pair = Pair.of(x, requireNonNull(game.players().o()));
            tallies.merge(pair, pair.turned(x, Tally.of(game, Mark.X)), Tally::plus);
        }
        Columns.of(tallies.entrySet())
                .texts(entry -> entry.getKey().player())
                .texts(entry -> entry.getKey().other())
                .longs(entry -> entry.getValue().wins())
                .longs(entry -> entry.getValue().ties())
                .longs(entry -> entry.getValue().losses())
                .update(tables.jdbc(), tables.sql("""
                        insert into view_versus as v (player, other, wins, ties, losses) select * from %s
                        on conflict (player, other) do update
                        set (wins, ties, losses) = (v.wins + excluded.wins, v.ties + excluded.ties, v.losses + excluded.losses)
                        """));
    }

    public Tally of(PlayerId player, PlayerId other) {
        Pair pair = Pair.of(player, other);
        return tables.jdbc()
                .sql(tables.sql("select * from view_versus where player = ? and other = ?"))
                .params(pair.player().value(), pair.other().value())
                .query((row, number) -> pair.turned(player, Tally.read(row)))
                .optional()
                .orElse(Tally.NONE);
    }
}
