package dev.noughts.query.leaderboard;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Queries;
import dev.noughts.query.projection.Views;
import dev.noughts.query.standing.HeadToHead;
import dev.noughts.query.standing.Standing;
import dev.noughts.query.standing.Tally;
import dev.noughts.query.store.Readers;
import dev.noughts.query.store.ViewTables;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Each answer is one statement, so its lines and its ranks come from the same moment. */
@Component
final class LeaderboardQueries implements Queries.Handlers {
    private static final ListLeaders.Place TOP = new ListLeaders.Place(Long.MAX_VALUE, new PlayerId(""));

    private static final String AFTER = """
            with page as (
                select * from view_standing where board = :board and listed and (score, player) < (:score, :player)
                order by score desc, player desc limit :rows),
            """;

    private static final String AROUND = """
            with me as (select score from view_standing where player = :player and board = :board and listed),
            better as (
                select * from view_standing
                where board = :board and listed and (score, player) > ((select score from me), :player)
                order by score, player limit (:rows - 1) / 2),
            page as (
                select * from better union all (
                select * from view_standing
                where board = :board and listed and (score, player) <= ((select score from me), :player)
                order by score desc, player desc limit :rows - (select count(*) from better))),
            """;

    private static final String RANKED = """
            above as (
                select coalesce(sum(players), 0) as players from view_score
                where board = :board and score > (select max(score) from page)),
            ranks as (
                select score, 1 + (select players from above) + sum(players) over (order by score desc) - players as rank
                from view_score
                where board = :board and score between (select min(score) from page) and (select max(score) from page))
            select * from page join ranks using (score)
            where not exists (select from retired_player where player = substring(:board from '^host:(.*)'))
            order by score desc, player desc
            """;

    private static final String RECORD = """
            select s.*, case when listed and board = 'all' then
                (select 1 + coalesce(sum(players), 0) from view_score where board = 'all' and score > s.score) end as rank
            from view_standing s where player = ? and (board = 'all' or board like 'rating:%')
            """;

    private final Readers readers;
    private final Views views;

    LeaderboardQueries(Readers readers, Views views) {
        this.readers = readers;
        this.views = views;
    }

    @QueryHandler
    ListLeaders.Page handle(ListLeaders query) {
        views.catchUp();
        ListLeaders.Place after = requireNonNullElse(query.after(), TOP);
        List<ListLeaders.Entry> rows = readers.anywhere(jdbc -> jdbc.sql(
                        (query.around() == null ? AFTER : AROUND) + RANKED)
                .param("board", query.board().key())
                .param("score", after.score())
                .param(
                        "player",
                        requireNonNullElse(query.around(), after.player()).value())
                .param("rows", query.limit() + 1)
                .query(LeaderboardQueries::entry)
                .list());
        if (rows.isEmpty() && query.around() != null) {
            throw NOT_FOUND.because("That player is not on this leaderboard yet. Leave around out to see its top.");
        }
        if (rows.size() <= query.limit()) {
            return new ListLeaders.Page(rows, null);
        }
        Standing last = rows.get(query.limit() - 1).standing();
        return new ListLeaders.Page(rows.subList(0, query.limit()), new ListLeaders.Place(last.score(), last.player()));
    }

    @QueryHandler
    FindRecord.PlayerRecord handle(FindRecord query) {
        views.catchUp();
        Tally tally = Tally.NONE;
        Long rank = null;
        List<FindRecord.SizeRating> ratings = new ArrayList<>();
        for (ListLeaders.Entry entry : readers.anywhere(jdbc -> jdbc.sql(RECORD)
                .param(query.player().value())
                .query(LeaderboardQueries::entry)
                .list())) {
            Standing standing = entry.standing();
            standing.board()
                    .ratedSize()
                    .ifPresent(size -> ratings.add(new FindRecord.SizeRating(size, standing.rating())));
            if (!standing.board().isRated()) {
                tally = standing.tally();
                rank = standing.listed() ? entry.rank() : null;
            }
        }
        ratings.sort(Comparator.comparingInt(
                        (FindRecord.SizeRating rated) -> rated.size().squares())
                .thenComparing(rated -> rated.size().toString()));
        return new FindRecord.PlayerRecord(tally, rank, ratings);
    }

    @QueryHandler
    Tally handle(FindVersus query) {
        views.catchUp();
        return readers.anywhere(jdbc -> new HeadToHead(ViewTables.live(jdbc)).of(query.player(), query.other()));
    }

    private static ListLeaders.Entry entry(ResultSet row, int number) throws SQLException {
        return new ListLeaders.Entry(row.getLong("rank"), Standing.read(row, number));
    }
}
