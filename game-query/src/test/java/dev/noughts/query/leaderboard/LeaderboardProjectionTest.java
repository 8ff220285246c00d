package dev.noughts.query.leaderboard;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.ADMIN;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.NOW;
import static dev.noughts.query.TestGame.bot;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.voiding;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Tally;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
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

    @Test
    void aVoidTakesAResultFromAllTimeAndFromTheWeekInWhichItWasPlayed() {
        List<GameEvent> second = win(ADA, CY);
        fixture.given(win(ADA, BOB), second)
                .when(new GameVoided(second.get(0).gameId(), NOW.plus(Duration.ofDays(30)), null, null, ADMIN));

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 ada 1-0-0", "2 bob 0-0-1");
        assertThat(lines(LeaderboardKey.ofWeek(LocalDate.of(2026, 12, 21))))
                .containsExactly("1 ada 1-0-0", "2 bob 0-0-1");
        assertThat(fixture.then(new FindRecord(CY))).isEqualTo(new FindRecord.PlayerRecord(Tally.NONE, null));
    }

    @Test
    void onlyAResultCanBeVoidedAndOnlyOnce() {
        List<GameEvent> won = win(ADA, BOB);
        List<GameEvent> unfinished = game.startBetween(ADA, BOB);
        fixture.given(won, unfinished).when(voiding(won, null));

        assertThatThrownBy(() -> fixture.when(voiding(won, null))).isInstanceOf(IllegalEvent.class);
        assertThatThrownBy(() -> fixture.when(voiding(unfinished, null))).isInstanceOf(IllegalEvent.class);
    }

    @Test
    void aBannedPlayerIsOffEveryBoardUntilTheBanIsLiftedUnlessDeletedMeanwhile() {
        fixture.given(win(ADA, BOB)).when(new PlayerBanned(ADA, NOW, false, ADMIN));
        fixture.when(new PlayerBanned(CY, NOW, false, ADMIN)).when(win(CY, BOB));
        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 bob 0-0-2");

        fixture.whenDeleted(ADA).when(List.of(new BanLifted(ADA, NOW, ADMIN), new BanLifted(CY, NOW, ADMIN)));
        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 cy 1-0-0", "2 bob 0-0-2");
    }

    @Test
    void aBotKeepsItsRecordButHasNoRankAmongPeople() {
        fixture.given(win(bot(1), ADA)).when(new PlayerBanned(bot(1), NOW, false, ADMIN));
        fixture.when(new BanLifted(bot(1), NOW, ADMIN));

        assertThat(lines(LeaderboardKey.ALL_TIME)).containsExactly("1 ada 0-0-1");
        assertThat(fixture.then(new FindRecord(bot(1))))
                .isEqualTo(new FindRecord.PlayerRecord(new Tally(1, 0, 0), null));
    }

    @Test
    void friendsAreRankedAmongThemselves() {
        fixture.given(win(ADA, CY), win(ADA, CY), win(BOB, CY));

        assertThat(fixture.lines(
                        new ListLeaders(new Ranking(LeaderboardKey.ALL_TIME, Set.of(BOB, CY, bot(1)), null, null, 10))))
                .containsExactly("1 bob 1-0-0", "2 cy 0-0-3");
    }

    private List<String> lines(LeaderboardKey board) {
        return fixture.lines(new ListLeaders(new Ranking(board, null, null, null, 10)));
    }
}
