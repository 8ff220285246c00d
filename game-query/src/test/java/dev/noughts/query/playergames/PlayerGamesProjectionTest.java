package dev.noughts.query.playergames;

import static dev.noughts.query.TestGame.ADA;
import static dev.noughts.query.TestGame.BOB;
import static dev.noughts.query.TestGame.CY;
import static dev.noughts.query.TestGame.tie;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.board.ListGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayerGamesProjectionTest {
    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();

    @Test
    void anInvitationIsListedForBothAndForNobodyElse() {
        fixture.when(game.start(ADA, new Opponent.Invited(BOB)));

        assertThat(gamesOf(ADA, Status.WAITING)).containsExactly(game.state());
        assertThat(gamesOf(BOB, Status.WAITING)).containsExactly(game.state());
        assertThat(gamesOf(CY, null)).isEmpty();
    }

    @Test
    void joiningMakesItThePlayersGame() {
        fixture.given(game.start(ADA, new Opponent.Link())).when(game.join(BOB));

        assertThat(gamesOf(BOB, Status.PLAYING)).containsExactly(game.state());
        assertThat(gamesOf(ADA, Status.WAITING)).isEmpty();
    }

    @Test
    void aStreamOpensWithTheGamesInTheOrderOfTheirEndsAndThenTheUnfinished() {
        fixture.given(game.startBetween(ADA, BOB), new TestGame().startBetween(ADA, CY), tie(ADA, BOB))
                .when(game.abort(BOB));

        assertThat(fixture.then(new ListFollowedGames(ADA, new ListFollowedGames.Place(0, 0), 100, 10))
                        .entries())
                .extracting(entry -> entry.game().status())
                .containsExactly(Status.DRAWN, Status.ABORTED, Status.PLAYING);
    }

    private List<GameState> gamesOf(PlayerId player, Status status) {
        return fixture.then(new ListPlayerGames(player, new ListGames(status, null, player, null, 10)))
                .games();
    }
}
