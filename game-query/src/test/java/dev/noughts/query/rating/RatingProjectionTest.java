package dev.noughts.query.rating;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.bot;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.voiding;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RatingProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();

    @Test
    void aWinBetweenNewcomersMovesBothBy162() {
        fixture.when(win(ADA, BOB));

        assertThat(ratingsOf(ADA)).containsExactly(1662L);
        assertThat(fixture.then(new ListRated(
                                new Ranking(LeaderboardKey.ofRatings(Rules.CLASSIC), null, null, null, 10)))
                        .entries())
                .extracting(entry -> entry.standing().rating().shownValue())
                .containsExactly(1662L, 1338L);
    }

    @Test
    void aDrawCostsTheFavourite() {
        fixture.given(win(ADA, BOB)).when(tie(ADA, BOB));

        assertThat(ratingsOf(ADA).get(0)).isBetween(1501L, 1661L);
    }

    @Test
    void resultsInOneBatchCountInTheOrderOfTheirEnds() {
        fixture.given(game.startBetween(ADA, BOB), game.play(1, 2), win(ADA, BOB), game.resign(ADA));

        assertThat(ratingsOf(BOB).get(0)).as("the later win weighs more").isGreaterThan(1500);
    }

    @Test
    void gamesAgainstTheComputerOrWithoutAMoveEachAreNotRated() {
        TestGame unplayed = new TestGame();
        fixture.given(
                        game.start(ADA, new Opponent.Computer(Level.CLASSIC)),
                        game.play(1, 4, 2, 5, 3),
                        unplayed.startBetween(ADA, BOB),
                        unplayed.play(1))
                .when(unplayed.resign(BOB));

        assertThat(ratingsOf(ADA)).isEmpty();
    }

    @Test
    void aBotRatesAgainstBotsAndNoPerson() {
        fixture.given(win(bot(1), ADA), win(bot(1), bot(2)));

        assertThat(ratingsOf(ADA)).isEmpty();
        assertThat(ratingsOf(bot(1))).containsExactly(1662L);
        assertThat(board()).isEmpty();
    }

    @Test
    void aVoidTakesBackItsChangeAndALineWithNoGameLeftWaitsForTheNext() {
        List<GameEvent> won = win(ADA, BOB);
        fixture.given(won).when(voiding(won, new RatingChanges(162, -162)));
        assertThat(ratingsOf(ADA)).containsExactly(1500L);
        assertThat(board()).isEmpty();

        fixture.when(tie(ADA, BOB));
        assertThat(board()).containsExactly("1 bob 0-1-0 1500", "1 ada 0-1-0 1500");
    }

    private List<String> board() {
        return fixture.lines(new ListRated(new Ranking(LeaderboardKey.ofRatings(Rules.CLASSIC), null, null, null, 10)));
    }

    private List<Long> ratingsOf(PlayerId player) {
        return fixture.then(new FindRatings(player)).all().stream()
                .map(rated -> rated.rating().shownValue())
                .toList();
    }
}
