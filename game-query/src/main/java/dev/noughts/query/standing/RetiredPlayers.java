package dev.noughts.query.standing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import dev.noughts.players.Parting;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The players who have deleted their accounts, and so appear on no leaderboard. */
@Component
@Order(2)
public record RetiredPlayers(JdbcClient jdbc, TransactionTemplate transaction) implements Parting {
    // The accounts are the truth. An import lists their erased guests as well, which does no harm.
    private static final String MISSING = """
            select id from player where name is null and host is null
                and not exists (select from retired_player where player = id)
            """;
    private static final String GHOSTS = """
            select player from retired_player
            where not exists (select from player p where p.id = retired_player.player and name is null)
            """;

    @Override
    public void begin(Collection<PlayerId> players) {
        for (Shelf shelf : Shelf.values()) {
            live(shelf).unlist(players);
        }
        Columns.of(players)
                .texts(player -> player)
                .update(jdbc, "insert into retired_player select * from %s on conflict do nothing");
    }

    /** Takes a host's guests off their board, some at a time, and does what a deletion by version 1.0.0 has left. */
    @Override
    public boolean finish(PlayerId host, BooleanSupplier mayGoOn) {
        transaction.executeWithoutResult(status -> live(Shelf.FAIR).unlist(List.of(host)));
        do {
            if (Boolean.TRUE.equals(
                    transaction.execute(status -> live(Shelf.FIRST).unlistGuests(host)))) {
                return true;
            }
        } while (mayGoOn.getAsBoolean());
        return false;
    }

    @Override
    public List<PlayerId> unfinished() {
        return players(jdbc, """
        select id from player where name is null and host is null
            and exists (select from view_player_game where player = id and ended is null)
        """);
    }

    /** Unlists whoever retired while this other set of tables was being filled. */
    void applyTo(Shelf shelf, ViewTables tables) {
        shelf.lock(ViewTables.live(jdbc));
        Roster roster = new Roster(shelf, tables);
        roster.unlist(retiredWithLines(shelf.aimAll(tables), "player = r.player"));
        for (PlayerId host : retiredWithLines(shelf.aimAll(tables), "board = 'host:' || r.player")) {
            while (!roster.unlistGuests(host)) {
                // Until none is left.
            }
        }
    }

    /** Those who are retired although their account lives, or the reverse. */
    public List<PlayerId> mismatches(int limit) {
        return players(jdbc, MISSING + " union all " + GHOSTS + " limit " + limit);
    }

    public void mend() {
        jdbc.sql("delete from retired_player where player in (" + GHOSTS + ")").update();
        jdbc.sql("insert into retired_player " + MISSING + " on conflict do nothing")
                .update();
    }

    private Roster live(Shelf shelf) {
        return new Roster(shelf, ViewTables.live(jdbc));
    }

    private static List<PlayerId> retiredWithLines(ViewTables tables, String condition) {
        return players(
                tables,
                "select player from retired_player r where exists (select from view_standing where listed and "
                        + condition + ")");
    }

    private static List<PlayerId> players(JdbcClient jdbc, String query) {
        return jdbc.sql(query)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
    }
}
