package dev.noughts.query.versus;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.Tally;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class VersusProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();

    @Test
    void eachSeesTheSameResultsFromTheirOwnSideWhoeverWasX() {
        fixture.given(win(ADA, BOB), win(BOB, ADA), win(BOB, ADA), win(ADA, CY)).when(tie(BOB, ADA));

        assertThat(fixture.then(new FindVersus(ADA, BOB))).isEqualTo(new Tally(1, 1, 2));
        assertThat(fixture.then(new FindVersus(BOB, ADA))).isEqualTo(new Tally(2, 1, 1));
    }

    @Test
    void anAbortedGameIsNoMeeting() {
        fixture.given(game.startBetween(ADA, BOB)).when(game.abort(ADA));

        assertThat(fixture.then(new FindVersus(ADA, BOB))).isEqualTo(Tally.NONE);
    }

    @Test
    void aResultThatComesAgainCountsOnce() {
        fixture.given(win(ADA, BOB)).whenEveryEventComesAgain();

        assertThat(fixture.then(new FindVersus(ADA, BOB))).isEqualTo(new Tally(1, 0, 0));
    }
}
