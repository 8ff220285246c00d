package dev.noughts.players;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The looks of stored names. A trigger erases them with the name, and notes a name whose looks are still to be read. */
@Component
record LookIndex(JdbcClient jdbc, TransactionTemplate transaction) {
    private static final int AT_A_TIME = 1000;
    private static final String NAME = "case when host is null then name end";
    private static final String NOTED = "select player, (select name from player where id = player) from name_unread"
            + " where players_are_whole() order by player limit " + AT_A_TIME;
    private static final String UNSCANNED = "select id, " + NAME
            + " from player where id > (select after from name_scan) order by id limit " + AT_A_TIME;
    private static final RowMapper<Named> NAMED =
            (row, number) -> new Named(new PlayerId(row.getString(1)), row.getString(2));

    /** A guest or a deleted player has no name here. */
    record Named(PlayerId player, @Nullable String name) {
        Stream<LookHash> looks() {
            return Stream.ofNullable(name).flatMap(text -> LookHash.allOf(Name.stored(text)).stream());
        }
    }

    /** The players whom a name imitates. They are {@code all} unless many names are still to be read. */
    record Imitated(List<PlayerId> players, boolean all) {}

    Imitated imitatedBy(Name name) {
        List<LookHash> looks = LookHash.allOf(name);
        // Before the index, to which they may move meanwhile.
        List<Named> unread = jdbc.sql("(" + NOTED + ") union all (" + UNSCANNED + ")")
                .query(NAMED)
                .list();
        List<PlayerId> players = new ArrayList<>(Columns.of(looks)
                .longs(LookHash::shape)
                .longs(LookHash::spelling)
                .query(jdbc, """
                        select player from %s as n(shape, spelling), lateral (
                            (select player from name_look where shape = n.shape and spelling < n.spelling limit 20) union all
                            (select player from name_look where shape = n.shape and spelling > n.spelling limit 20)) others
                        """, (row, number) -> new PlayerId(row.getString(1))));
        unread.stream()
                .filter(other -> other.looks().anyMatch(look -> looks.stream().anyMatch(look::imitates)))
                .forEach(other -> players.add(other.player()));
        return new Imitated(players, unread.size() < AT_A_TIME);
    }

    /** The caller's transaction must hold the player's row. */
    void add(PlayerId player, String name) {
        add(List.of(new Named(player, name)));
    }

    /** Reads some of the names that wait; false if there were none. */
    boolean readSome() {
        List<Named> noted = jdbc.sql(NOTED).query(NAMED).list();
        read(noted);
        List<Named> old = jdbc.sql(UNSCANNED).query(NAMED).list();
        if (!old.isEmpty()) {
            read(old);
            jdbc.sql("update name_scan set after = ? where after < ?")
                    .param(old.size() < AT_A_TIME ? null : last(old))
                    .param(last(old))
                    .update();
        }
        return !noted.isEmpty() || !old.isEmpty();
    }

    private static String last(List<Named> page) {
        return page.get(page.size() - 1).player().value();
    }

    private void read(List<Named> waiting) {
        if (waiting.isEmpty()) {
            return;
        }
        Columns<Named> ids = Columns.of(waiting).texts(Named::player);
        // Again and with a lock, or the looks of a name could be stored just after it is erased.
        transaction.executeWithoutResult(status -> add(ids.query(
                jdbc,
                "select w, (select " + NAME + " from player where id = w for no key update) from %s as w",
                NAMED)));
    }

    private void add(List<Named> names) {
        Columns.of(names.stream()
                        .flatMap(named -> named.looks().map(look -> Map.entry(look, named.player())))
                        .toList())
                .longs(row -> row.getKey().shape())
                .longs(row -> row.getKey().spelling())
                .texts(Map.Entry::getValue)
                .update(jdbc, "insert into name_look select * from %s on conflict do nothing");
        Columns.of(names)
                .texts(Named::player)
                .update(jdbc, "delete from name_unread where player = any(array(select * from %s))");
    }
}
