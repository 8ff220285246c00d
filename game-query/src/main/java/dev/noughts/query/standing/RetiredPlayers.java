package dev.noughts.query.standing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.query.store.ViewTables;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The players who have deleted their accounts, and so appear on no leaderboard. Needs a transaction. */
@Component
public final class RetiredPlayers {
    private final JdbcClient jdbc;

    RetiredPlayers(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void add(Collection<PlayerId> players) {
        new Standings(ViewTables.live(jdbc)).unlist(players);
        Columns.of(players)
                .texts(player -> player)
                .update(jdbc, "insert into retired_player select * from %s on conflict do nothing");
    }

    /** Unlists whoever retired while this other set of tables was being filled. */
    public void applyTo(ViewTables tables) {
        List<PlayerId> late = jdbc.sql(tables.sql("""
                        select player from retired_player r
                        where exists (select from view_standing where listed and player = r.player)
                           or exists (select from view_standing where listed and board = 'host:' || r.player)
                        """))
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
        new Standings(tables).unlist(late);
    }
}
