package dev.noughts.query.standing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.util.Collection;
import java.util.List;

/** Takes players off a shelf's boards, and puts them back. Needs a transaction. */
record Roster(Shelf shelf, ViewTables tables) {
    private static final int GUESTS_AT_A_TIME = 1000;

    /**
     * Whether {@code change.player} may be listed on {@code change.board}. A ban is an unlisted line on the board
     * {@code banned}, since the first view can gain no table. Being no {@code exists}, its look-up never becomes a scan.
     */
    static final String ALLOWED = """
            not exists (select from retired_player where player in (
                change.player, case when starts_with(change.board, 'host:') then substr(change.board, 6) end))
            and (select true from view_standing where player = change.player and board = 'banned') is null
            """;

    void unlist(Collection<PlayerId> players) {
        change(players, """
                update view_standing set listed = false where listed and player = any(array(select * from %s)) returning *
                """);
    }

    void ban(Collection<PlayerId> players) {
        change(players, """
                insert into view_standing select 0, 0, 0, 0, 0, 0, 0, false, player, 'banned' from %s as banned(player)
                on conflict do nothing returning *
                """);
        unlist(players);
    }

    void lift(Collection<PlayerId> players) {
        change(players, """
                delete from view_standing where board = 'banned' and player = any(array(select * from %s)) returning *
                """);
        change(players.stream().filter(shelf::lists).toList(), """
                update view_standing change set listed = true
                where player = any(array(select * from %s)) and not listed and wins + ties + losses > 0 and
                """ + ALLOWED + " returning *");
    }

    /** Takes some lines off a host's board, which may be of any length; true if none is left. */
    boolean unlistGuests(PlayerId host) {
        return GUESTS_AT_A_TIME
                > change(List.of(LeaderboardKey.ofHost(host).key()), """
                with host(board) as (select * from %s)
                update view_standing set listed = false where board = (table host) and player = any(array(
                    select player from view_standing where board = (table host) and listed limit
                """ + GUESTS_AT_A_TIME + ")) returning *");
    }

    /** Runs a statement that gives the lines whose {@code listed} it has turned, and counts them. */
    private int change(Collection<?> keys, String statement) {
        shelf.lock(tables);
        List<Standing> now = Columns.of(keys).texts(key -> key).query(shelf.aimAll(tables), statement, Standing::read);
        List<Standing> before = now.stream()
                .map(line -> new Standing(line.board(), line.player(), line.tally(), line.rating(), !line.listed()))
                .toList();
        new Scores(shelf, tables).move(before, now);
        return now.size();
    }
}
