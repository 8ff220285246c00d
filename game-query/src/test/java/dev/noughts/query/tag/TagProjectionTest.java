package dev.noughts.query.tag;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.ADMIN;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.NOW;
import static dev.noughts.query.TestGame.bot;
import static dev.noughts.query.TestGame.voiding;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class TagProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    @Test
    void everyResultUnderATagCountsWithBotsAndWithoutAMoveButTheComputerIsNotListed() {
        fixture.given(
                forfeit(bot(1), ADA, "cup"),
                forfeit(Level.CLASSIC.player(), ADA, " cup "),
                forfeit(BOB, CY, "Cup"),
                win(CY, BOB));

        assertThat(lines("cup")).containsExactly("1 " + bot(1) + " 1-0-0", "2 ada 0-0-2");
    }

    @Test
    void aGameThatIsCalledOffIsNoTie() {
        TestGame game = new TestGame();
        fixture.given(
                game.arrange(ADA, BOB, "cup"),
                List.of(new GameAborted(game.state().id(), TestGame.NOW, Reason.CANCELLED)),
                forfeit(BOB, CY, "cup"));

        assertThat(lines("cup")).containsExactly("1 bob 1-0-0", "2 cy 0-0-1");
    }

    @Test
    void aTagIsOnlyTextWhateverBoardItIsNamedAfter() {
        fixture.whenDeleted(CY).given(forfeit(ADA, BOB, "rating:view_ host:cy"));

        assertThat(lines("rating:view_ host:cy")).containsExactly("1 ada 1-0-0", "2 bob 0-0-1");
    }

    @Test
    void voidsBansAndDeletionsReachIt() {
        List<GameEvent> voided = forfeit(ADA, BOB, "cup");
        fixture.given(voided, forfeit(BOB, CY, "cup"), forfeit(bot(1), BOB, "cup"))
                .when(voiding(voided, null));
        fixture.when(new PlayerBanned(bot(1), NOW, false, ADMIN)).whenDeleted(CY);

        assertThat(lines("cup")).containsExactly("1 bob 1-0-1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n - 9", "n << 32", "(n / 300 << 32) + n % 300"})
    void aRankIsExactAndReadsFewRowsHoweverManyScoresAreAboveIt(String score) {
        JdbcClient jdbc = fixture.bean(JdbcClient.class);
        jdbc.sql("insert into view_fair_standing select " + score
                        + ", 0, 0, 0, 1, 0, 0, true, n::text, 'tag:wide' from generate_series(1::bigint, 20000) n;"
                        + " create table view_fair_standing_backlog (like view_fair_standing)")
                .update();
        new Standings(Shelf.FAIR, ViewTables.live(jdbc)).settle();
        JdbcClient.MappedQuerySpec<Long> read = jdbc.sql(
                        "select sum(seq_tup_read + idx_tup_fetch) from pg_stat_xact_user_tables where relname like 'view_fair%'")
                .query(Long.class);
        long before = read.single();

        assertThat(around("10")).containsExactly(19_991L);
        assertThat(read.single() - before).isBetween(1L, 300L);
        assertThat(around("1")).containsExactly(20_000L);
    }

    private Stream<Long> around(String player) {
        Ranking ranking = new Ranking(LeaderboardKey.ofTag("wide"), null, null, new PlayerId(player), 1);
        return fixture.then(new ListTagLeaders(ranking)).entries().stream().map(Ranking.Entry::rank);
    }

    private static List<GameEvent> forfeit(PlayerId winner, PlayerId loser, String tag) {
        TestGame game = new TestGame();
        return Stream.concat(game.arrange(winner, loser, tag).stream(), game.resign(loser).stream())
                .toList();
    }

    private List<String> lines(String tag) {
        return fixture.lines(new ListTagLeaders(new Ranking(LeaderboardKey.ofTag(tag), null, null, null, 10)));
    }
}
