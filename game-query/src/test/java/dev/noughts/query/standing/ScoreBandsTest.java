package dev.noughts.query.standing;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.query.ViewFixture;
import dev.noughts.query.leaderboard.FindRecord;
import dev.noughts.query.leaderboard.ListLeaders;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class ScoreBandsTest {
    // Small and large wins and ties, and ratings below zero. It is the statement with which version 1.0.0 writes.
    private static final String SCATTER = """
            insert into view_score as s
            select distinct on (1, 3) (floor(2 ^ (random() * 20))::bigint - 1 << 32) + floor(2 ^ (random() * 20))::bigint - 9,
                1 + n % 3, 'board ' || n % 2
            from generate_series(1, 1500) n
            on conflict (board, score) do update set players = s.players + excluded.players
            """;

    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final JdbcClient jdbc = fixture.bean(JdbcClient.class);
    private final ScoreBands bands = fixture.bean(ScoreBands.class);

    @BeforeEach
    void count() {
        run("do $$ begin perform setseed(0.5); end $$");
        run(SCATTER);
        bands.renew();
    }

    @Test
    void theyFollowEveryKindOfChange() {
        assertExact(true);
        for (String change : List.of(
                SCATTER,
                "update view_score set players = 0 where random() < 0.2",
                "delete from view_score where players < 2",
                "truncate view_score; " + SCATTER)) {
            run(change);
            assertExact(true);
        }
    }

    @Test
    void theyFollowResultsAndDeletions() {
        for (int round = 0; round < 70; round++) {
            fixture.given(win(ADA, BOB), tie(BOB, CY)).when(round < 3 ? win(CY, ADA) : tie(ADA, BOB));
        }
        assertExact(true);
        assertThat(fixture.then(new FindRecord(BOB)).rank()).isEqualTo(3);

        fixture.whenDeleted(ADA);

        assertExact(true);
        assertThat(fixture.then(new ListLeaders(new Ranking(LeaderboardKey.ALL_TIME, null, null, BOB, 1)))
                        .entries())
                .extracting(Ranking.Entry::rank)
                .containsExactly(2L);
    }

    @Test
    void afterASwapTheyAreBypassedUntilTheyAreCountedAgain() {
        run("""
        create table next_view_score (like view_score including all);
        drop table view_score; alter table next_view_score rename to view_score
        """);
        run(SCATTER);
        assertExact(false);

        bands.renew();
        run(SCATTER);
        assertExact(true);
    }

    @Test
    void soItIsWithARestoreWhichIsLeftToMakeItsOwnTriggers() {
        String trigger = jdbc.sql("select pg_get_triggerdef(oid) from pg_trigger where tgname = 'score_band_insert'")
                .query(String.class)
                .single();
        run("drop trigger score_band_insert on view_score");
        bands.renew();
        run(SCATTER);
        assertExact(false);

        run(trigger);
        assertExact(false);

        bands.renew();
        assertExact(true);
    }

    @Test
    void andWithTriggersThatWereDisabledForAWhile() {
        run("alter table view_score disable trigger user");
        run(SCATTER);
        run("alter table view_score enable trigger user");
        assertExact(false);

        bands.renew();
        assertExact(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "n << 32", "(n / 300 << 32) + n % 300"})
    void aRankReadsFewRowsHoweverManyScoresAreAboveIt(String score) {
        run("insert into view_score select " + score + ", 1, 'wide' from generate_series(1::bigint, 100000) n");
        String read = "select sum(seq_tup_read + idx_tup_fetch) from pg_stat_xact_user_tables"
                + " where relname in ('view_score', 'score_band')";
        long before = number(read);

        assertThat(number("select players_above('wide', 0)")).isEqualTo(100_000);
        assertThat(number(read) - before).isBetween(1L, 200L);
    }

    private void assertExact(boolean fromBands) {
        assertThat(number("select score_bands_hold()::int")).isEqualTo(fromBands ? 1 : 0);
        assertThat(bands.mismatches(10)).isEmpty();
        assertThat(number("""
                select count(*) from (
                    select *, sum(players) over (partition by board order by score desc) as from_here from view_score) s
                where players_above(board, score) <> from_here - players or players_above(board, score - 1) <> from_here
                """)).as("wrong ranks").isZero();
    }

    private long number(String query) {
        return jdbc.sql(query).query(Long.class).single();
    }

    private void run(String statements) {
        jdbc.sql(statements).update();
    }
}
