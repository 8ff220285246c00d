package dev.noughts.query.history;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.bot;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.voiding;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.rating.FindRatings;
import dev.noughts.query.rating.glicko.Rating;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RatingHistoryProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    @Test
    void aRatedGameHasItsChangesAndNoOtherHasAny() {
        TestGame rated = new TestGame();
        TestGame againstABot = new TestGame();
        fixture.given(rated.startBetween(ADA, BOB), rated.play(1, 2), rated.resign(ADA));
        fixture.given(againstABot.startBetween(ADA, bot(1)), againstABot.play(1, 4, 2, 5, 3));

        assertThat(fixture.then(new FindRatingChanges(List.of(rated.state(), againstABot.state())))
                        .byGame())
                .isEqualTo(Map.of(rated.state().id(), new RatingChanges(-162, 162)));
    }

    @Test
    void theStepsAddUpToTheRatingThroughAVoidAndPageNewestFirst() {
        List<GameEvent> first = win(ADA, BOB);
        fixture.given(first, tie(CY, ADA))
                .when(voiding(first, new RatingChanges(162, -162)))
                .when(win(BOB, ADA));

        ListRatingSteps.Page newest = fixture.then(new ListRatingSteps(ADA, Rules.CLASSIC, null, 3));
        ListRatingSteps.Page rest = fixture.then(new ListRatingSteps(ADA, Rules.CLASSIC, newest.next(), 3));

        Rating now = fixture.then(new FindRatings(ADA)).all().get(0).rating();
        assertThat(newest.steps().get(0).rating()).isEqualTo(now);
        assertThat(newest.steps()).extracting(ListRatingSteps.Step::voiding).containsExactly(false, true, false);
        assertThat(1662
                        + newest.steps().stream()
                                .mapToLong(ListRatingSteps.Step::change)
                                .sum())
                .isEqualTo(now.shownValue());
        assertThat(rest.steps()).extracting(ListRatingSteps.Step::change).containsExactly(162);
        assertThat(rest.next()).isNull();
    }
}
