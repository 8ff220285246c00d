package dev.noughts.query.standing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A set of tables for leaderboards. SQL is written for the first set, and aimed at this one. */
public enum Shelf {
    /** The boards of version 1.0.0: all time, weeks, hosts and ratings. */
    FIRST(View.FIRST, "view_", "players_above", 7107, "standing", "score"),
    /** The boards of seasons and tags. */
    FAIR("boards", "view_fair_", "fair_players_above", 7108, "standing", "score", "band");

    private final String view;
    private final String stem;
    private final String playersAbove;
    private final int lock;

    @SuppressWarnings("ImmutableEnumChecker") // It is an unmodifiable list.
    private final List<String> tables;

    Shelf(String view, String stem, String playersAbove, int lock, String... tables) {
        this.view = view;
        this.stem = stem;
        this.playersAbove = playersAbove;
        this.lock = lock;
        this.tables = Stream.of(tables).map(table -> stem + table).toList();
    }

    public String view() {
        return view;
    }

    public JdbcClient aim(JdbcClient jdbc) {
        return sql -> jdbc.sql(sql.replace("view_", stem).replace("players_above", playersAbove));
    }

    ViewTables aimAll(ViewTables set) {
        return new ViewTables(aim(set.jdbc()), set.prefix(), set.loading());
    }

    /** A bot has lines on the first shelf's boards, for its own record, but no rank among people. */
    boolean lists(PlayerId player) {
        return !player.isComputer() && (this == FAIR || !player.isBot());
    }

    /** The projection and a deleted account both change standings; this makes them take turns, per set of tables. */
    void lock(ViewTables set) {
        set.sql("select pg_advisory_xact_lock(?, hashtext(?))")
                .params(lock, set.prefix())
                .query(row -> {});
    }

    List<String> tables() {
        return tables;
    }
}
