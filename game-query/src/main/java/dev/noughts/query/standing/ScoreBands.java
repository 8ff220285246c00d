package dev.noughts.query.standing;

import dev.noughts.log.sql.LongTransactions;
import dev.noughts.log.view.ViewTables;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Sets up {@code score_band}, with which the SQL function {@code players_above} finds a rank in a few steps. Whenever
 * {@code view_score} is replaced, that function adds up every higher score instead, until the bands are counted again.
 */
@Component
public record ScoreBands(JdbcClient jdbc, LongTransactions transactions) {
    private static final String COUNTED = """
            select band, shift, sum(players), board from view_score, bands_of(score) where band > first group by 1, 2, 4
            """;

    // A restore brings the comment with the table, and would complain of triggers that are there before its own.
    private static final String COMMENT = "Its triggers keep score_band.";
    private static final String IS_NEW =
            "obj_description('view_score'::regclass, 'pg_class') is distinct from '" + COMMENT + "'";
    private static final String ATTACH = """
            create or replace trigger score_band_insert after insert on view_score
                referencing new table as new_rows execute function keep_score_bands();
            create or replace trigger score_band_update after update on view_score
                referencing old table as old_rows new table as new_rows execute function keep_score_bands();
            create or replace trigger score_band_delete after delete on view_score
                referencing old table as old_rows execute function keep_score_bands();
            create or replace trigger score_band_truncate after truncate on view_score
                execute function keep_score_bands();
            comment on table view_score is '%s'
            """.formatted(COMMENT);

    /** Counts the bands again unless they hold, or a restore is under way. Readers are not held up. */
    public void renew() {
        if (!areDue()) {
            return;
        }
        transactions.holding(List.of(), () -> {
            Shelf.FIRST.lock(ViewTables.live(jdbc));
            if (!areDue()) {
                return 0;
            }
            return jdbc.sql(ATTACH + "; delete from score_band; insert into score_band " + COUNTED
                            + "; update score_band_keepers set triggers = (select score_band_triggers())")
                    .update();
        });
    }

    /** The boards whose bands are in use but wrong. */
    public List<String> mismatches(int limit) {
        return jdbc.sql("""
                select distinct board from score_band stored
                    full join (%s) as expected(band, shift, players, board) using (board, shift, band)
                where coalesce(stored.players, 0) <> coalesce(expected.players, 0)
                    and (select score_bands_hold()) limit ?
                """.formatted(COUNTED))
                .param(limit)
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** Has them counted again, also if {@code view_score} stays. */
    static void discard(JdbcClient jdbc) {
        jdbc.sql("update score_band_keepers set triggers = null").update();
    }

    private boolean areDue() {
        return jdbc.sql("select log_era() is not null and not score_bands_hold() and (" + IS_NEW
                        + " or exists (select from score_band_triggers()))")
                .query(Boolean.class)
                .single();
    }
}
