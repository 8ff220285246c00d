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
    // The accounts are the truth. An import lists their erased guests as well, which does no harm.
    private static final String MISSING = """
            select id from player where name is null and host is null
                and not exists (select from retired_player where player = id)
            """;
    private static final String GHOSTS = """
            select player from retired_player
            where not exists (select from player p where p.id = retired_player.player and name is null)
            """;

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

    /** Takes some of a retired host's guests off their board; true if none is left. */
    public boolean unlistGuests(PlayerId host) {
        return new Standings(ViewTables.live(jdbc)).unlistGuests(host);
    }

    /** Unlists whoever retired while this other set of tables was being filled. */
    public void applyTo(ViewTables tables) {
        Standings standings = new Standings(tables);
        standings.unlist(retiredWithLines(tables, "player = r.player"));
        for (PlayerId host : retiredWithLines(tables, "board = 'host:' || r.player")) {
            while (!standings.unlistGuests(host)) {
                // Until none is left.
            }
        }
    }

    /** Those who are retired although their account lives, or the reverse. */
    public List<PlayerId> mismatches(int limit) {
        return players(MISSING + " union all " + GHOSTS + " limit " + limit);
    }

    public void mend() {
        jdbc.sql("delete from retired_player where player in (" + GHOSTS + ")").update();
        jdbc.sql("insert into retired_player " + MISSING + " on conflict do nothing")
                .update();
    }

    private List<PlayerId> retiredWithLines(ViewTables tables, String condition) {
        return players(tables.sql(
                "select player from retired_player r where exists (select from view_standing where listed and "
                        + condition + ")"));
    }

    private List<PlayerId> players(String query) {
        return jdbc.sql(query)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
    }
}
