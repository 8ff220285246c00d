package dev.noughts.query.board;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.NOW;
import static dev.noughts.query.TestGame.tie;
import static dev.noughts.query.TestGame.win;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.board.ListGames.Omit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BoardProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();
    private final ListGames all = new ListGames(null, null, null, null, 10);

    @Test
    void aRowGivesBackTheGameThatItsEventsMake() {
        fixture.given(game.startBetween(ADA, BOB), game.play(1, 4, 2, 5)).when(game.play(3));

        assertThat(fixture.then(all).games()).containsExactly(game.state());
    }

    @Test
    void gamesArePagedNewestFirstAndByStatus() {
        fixture.given(win(ADA, BOB), tie(ADA, BOB)).when(game.startBetween(ADA, BOB));

        ListGames.Page first = fixture.then(new ListGames(null, null, null, null, 2));
        assertThat(first.games()).extracting(GameState::status).containsExactly(Status.PLAYING, Status.DRAWN);
        assertThat(fixture.then(new ListGames(null, null, null, first.next(), 2))
                        .games())
                .extracting(GameState::status)
                .containsExactly(Status.WON);
        assertThat(fixture.then(new ListGames(Status.PLAYING, null, null, null, 2))
                        .games())
                .containsExactly(game.state());
    }

    @Test
    void unplayedGamesAreLeftOutOfEveryPageHoweverManyTheyAre() {
        TestGame resigned = new TestGame();
        TestGame aborted = new TestGame();
        TestGame opened = new TestGame();
        fixture.given(game.startBetween(ADA, BOB), game.play(5), win(ADA, BOB), tie(ADA, BOB))
                .given(resigned.startBetween(ADA, BOB), resigned.resign(BOB))
                .given(aborted.startBetween(ADA, BOB), aborted.play(1), aborted.abort(BOB))
                .given(opened.start(ADA, new Opponent.Invited(BOB)));
        for (int i = 0; i < 5; i++) {
            fixture.given(new TestGame().startBetween(ADA, BOB));
        }

        ListGames.Page first = fixture.then(new ListGames(null, Omit.UNPLAYED, null, null, 2));
        ListGames.Page second = fixture.then(new ListGames(null, Omit.UNPLAYED, null, first.next(), 2));

        assertThat(first.games()).extracting(GameState::status).containsExactly(Status.WON, Status.DRAWN);
        assertThat(second.games()).extracting(GameState::status).containsExactly(Status.WON, Status.PLAYING);
        assertThat(second.next()).isNull();
        assertThat(fixture.then(new ListGames(null, Omit.ABORTED, null, null, 20))
                        .games())
                .hasSize(10)
                .doesNotContain(aborted.state());
    }

    @Test
    void aLinkGameThatWaitsIsListedOnlyToItsHost() {
        fixture.when(game.start(ADA, new Opponent.Link()));

        assertThat(fixture.then(new ListGames(null, null, BOB, null, 10)).games())
                .isEmpty();
        assertThat(fixture.then(new ListGames(null, null, ADA, null, 10)).games())
                .containsExactly(game.state());
    }

    @Test
    void anEventAgainstTheRulesStopsItAndIsNamed() {
        fixture.given(game.startBetween(ADA, BOB), game.play(5));

        assertThatThrownBy(() ->
                        fixture.when(List.of(new SquareClaimed(game.state().id(), NOW, Mark.O, 5))))
                .isInstanceOf(IllegalEvent.class)
                .hasMessageContainingAll("position 4", "already taken");
    }
}
