package dev.noughts.query.standing;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.identity.PlayerId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A page of a board: from the top, beyond a place, or with a player in its middle.
 *
 * @param among narrows the board to these players, and ranks among them
 */
public record Ranking(
        LeaderboardKey board,
        @Nullable Set<PlayerId> among,
        @Nullable Place beyond,
        @Nullable PlayerId around,
        int limit) {
    private static final Place TOP = new Place(Long.MAX_VALUE, new PlayerId(""), false);

    private static final String EVERYONE = """
            with lines as not materialized (select * from view_standing where board = :board and listed),
            %s,
            above as materialized (select players_above(:board, max(score)) as players from page),
            ranks as (
                select score, 1 + (select players from above) + sum(players) over (order by score desc) - players as rank
                from view_score
                where board = :board and score between (select min(score) from page) and (select max(score) from page))
            """;
    // The limit keeps the planner from turning these look-ups into a scan of the board.
    private static final String SOME = """
            with lines as materialized (
                select line.* from unnest(:among::text[]) as wanted, lateral (
                    select * from view_standing where player = wanted and board = :board limit 1) line
                where listed),
            %s,
            ranks as (select distinct score, rank() over (order by score desc) as rank from lines)
            """;
    private static final String AFTER = """
            page as (
                select * from lines where (score, player) < (:score, :player) order by score desc, player desc limit :rows)
            """;
    private static final String BEFORE = """
            page as (select * from lines where (score, player) > (:score, :player) order by score, player limit :rows - 1)
            """;
    private static final String AROUND = """
            me as (select score from lines where player = :player),
            better as (
                select * from lines where (score, player) > ((select score from me), :player)
                order by score, player limit (:rows - 1) / 2),
            page as (
                select * from better union all (
                    select * from lines where (score, player) <= ((select score from me), :player)
                    order by score desc, player desc limit :rows - (select count(*) from better)))
            """;
    private static final String RANKED = """
            select *, (
                select true from lines
                where (score, player) > (select score, player from page order by score desc, player desc limit 1)
                order by score, player limit 1) as more_above
            from page join ranks using (score)
            where not exists (select from retired_player where player = substring(:board from '^host:(.*)'))
            order by score desc, player desc
            """;

    /** Where a page ended, or for the way {@code up} began. Players break ties, so paging visits each once. */
    public record Place(long score, PlayerId player, boolean up) {}

    public record Entry(long rank, Standing standing) {
        private Place place(boolean up) {
            return new Place(standing.score(), standing.player(), up);
        }
    }

    public record Page(
            List<Entry> entries,
            @Nullable Place previous,
            @Nullable Place next) {}

    private record Row(Entry entry, boolean moreAbove) {}

    /** One statement, so that the lines and their ranks come from the same moment. */
    public Page read(JdbcClient jdbc) {
        Place from = requireNonNullElse(beyond, TOP);
        String page = around != null ? AROUND : from.up() ? BEFORE : AFTER;
        List<Row> rows = board.shelf()
                .aim(jdbc)
                .sql((among == null ? EVERYONE : SOME).formatted(page) + RANKED)
                .param(
                        "among",
                        requireNonNullElse(among, Set.<PlayerId>of()).stream()
                                .map(PlayerId::value)
                                .toArray(String[]::new))
                .param("board", board.key())
                .param("score", from.score())
                .param("player", requireNonNullElse(around, from.player()).value())
                .param("rows", limit + 1)
                .query((row, number) -> new Row(
                        new Entry(row.getLong("rank"), Standing.read(row, number)), row.getBoolean("more_above")))
                .list();
        if (rows.isEmpty() && around != null) {
            throw NOT_FOUND.because("That player is not on this leaderboard yet. Leave around out to see its top.");
        }
        List<Entry> entries = rows.stream().limit(limit).map(Row::entry).toList();
        if (entries.isEmpty()) {
            return new Page(entries, null, null);
        }
        return new Page(
                entries,
                rows.get(0).moreAbove() ? entries.get(0).place(true) : null,
                from.up() || rows.size() > limit
                        ? entries.get(entries.size() - 1).place(false)
                        : null);
    }
}
