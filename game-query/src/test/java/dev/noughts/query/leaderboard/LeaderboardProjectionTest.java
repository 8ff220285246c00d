package dev.noughts.query.leaderboard;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.command.Opponent;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Tally;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LeaderboardProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();

    @Test
    void aWinCountsForAllTimeAndForItsWeek() {
        fixture.given(game.startBetween(ADA, BOB)).when(game.resign(ADA));

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 bob 1-0-0", "2 ada 0-0-1");
        assertThat(lines(LeaderboardKey.ofWeek(LocalDate.of(2026, 12, 21))))
                .containsExactly("1 bob 1-0-0", "2 ada 0-0-1");
        assertThat(lines(LeaderboardKey.ofWeek(LocalDate.of(2026, 12, 20)))).isEmpty();
    }

    @Test
    void aDrawCountsForBothAndEqualsShareARank() {
        fixture.given(win(CY, ADA)).when(tie(ADA, BOB));

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 cy 1-0-0", "2 bob 0-1-0", "2 ada 0-1-1");
        assertThat(fixture.then(new FindRecord(ADA))).isEqualTo(new FindRecord.PlayerRecord(new Tally(0, 1, 1), 2L));
    }

    @Test
    void anAbortedGameCountsForNobody() {
        fixture.given(game.startBetween(ADA, BOB)).when(game.abort(BOB));

        assertThat(lines(LeaderboardKey.ALL_TIME)).isEmpty();
    }

    @Test
    void aGuestGameCountsOnlyOnItsHostsBoard() {
        fixture.given(game.start(ADA, new Opponent.Guest(CY, ADA))).when(game.play(1, 4, 2, 5, 3));

        assertThat(lines(LeaderboardKey.ofHost(ADA))).containsExactly("1 ada 1-0-0", "2 cy 0-0-1");
        assertThat(lines(LeaderboardKey.ALL_TIME)).isEmpty();
    }

    @Test
    void aDeletedPlayerLeavesTheBoardAndTheRestMoveUp() {
        fixture.given(win(ADA, BOB)).whenDeleted(ADA);

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 bob 0-0-1");
        assertThat(fixture.then(new FindRecord(ADA)).rank()).isNull();
    }

    @Test
    void aResultThatComesAgainCountsOnce() {
        fixture.given(win(ADA, BOB)).whenEveryEventComesAgain();

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 ada 1-0-0", "2 bob 0-0-1");
    }

    private Stream<String> lines(LeaderboardKey board) {
        return fixture.then(new ListLeaders(new Ranking(board, null, null, 10))).entries().stream()
                .map(entry -> {
                    Tally tally = entry.standing().tally();
                    return "%d %s %d-%d-%d"
                            .formatted(
                                    entry.rank(),
                                    entry.standing().player(),
                                    tally.wins(),
                                    tally.ties(),
                                    tally.losses());
                });
    }
}
