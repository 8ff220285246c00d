package dev.noughts.query.season;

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

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.identity.Level;
import dev.noughts.query.TestGame;
import dev.noughts.query.ViewFixture;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SeasonProjectionTest {
    private static final SeasonStarted SPRING = new SeasonStarted(2, NOW.plusSeconds(60), "Spring", ADMIN);

    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    private final TestGame game = new TestGame();

    @Test
    void gamesAgainstTheComputerOrABotOrWithoutAMoveEachDoNotCount() {
        TestGame unplayed = new TestGame();
        fixture.given(
                game.start(ADA, new Opponent.Computer(Level.CLASSIC)), game.play(1, 4, 2, 5, 3), win(ADA, bot(1)));
        fixture.given(unplayed.startBetween(ADA, BOB), unplayed.play(1), unplayed.resign(BOB), win(bot(1), bot(2)));

        assertThat(wins(1)).isEmpty();
        assertThat(lines(LeaderboardKey.ofSeason(1, true, Rules.CLASSIC)))
                .containsExactly("1 " + bot(1) + " 1-0-0 1662", "2 " + bot(2) + " 0-0-1 1338");
    }

    @Test
    void onlyAPairsFirstTenInAUtcDayCountWhoeverOpensAndAVoidFreesNoPlace() {
        List<GameEvent> first = win(ADA, BOB);
        fixture.when(first);
        for (int round = 0; round < 4; round++) {
            fixture.given(win(ADA, BOB), tie(BOB, ADA));
        }
        List<GameEvent> eleventh = win(BOB, ADA);
        fixture.given(win(ADA, BOB), eleventh);
        assertThat(wins(1)).containsExactly("1 ada 6-4-0", "2 bob 0-4-6");

        TestGame tomorrow = new TestGame(Instant.parse("2026-12-24T00:00:00Z"));
        fixture.when(voiding(first, null)).when(voiding(eleventh, null));
        fixture.given(tomorrow.startBetween(BOB, ADA), tomorrow.play(1, 4, 2, 5, 3), win(ADA, BOB), win(CY, ADA));
        assertThat(wins(1)).containsExactly("1 ada 5-4-2", "2 bob 1-4-5", "3 cy 1-0-0");
    }

    @Test
    void aResultBelongsToTheSeasonInWhichItWasStoredAndRatingsStartAfresh() {
        fixture.given(win(ADA, BOB), game.startBetween(BOB, ADA), game.play(1, 2), List.of(SPRING), game.resign(ADA));

        assertThat(ratings(1)).containsExactly("1 ada 1-0-0 1662", "2 bob 0-0-1 1338");
        assertThat(ratings(2)).containsExactly("1 bob 1-0-0 1662", "2 ada 0-0-1 1338");
        assertThat(fixture.then(new FindCurrentSeason())).isEqualTo(2);
        assertThat(fixture.then(new ListSeasons(Instant.EPOCH)).seasons())
                .containsExactly(
                        new ListSeasons.Entry(1, "Season 1", NOW, SPRING.at()),
                        new ListSeasons.Entry(2, "Spring", SPRING.at(), null));
    }

    @Test
    void aVoidTakesThatSeasonsOwnChangeBackAlsoAfterItsEnd() {
        List<GameEvent> second = win(ADA, BOB);
        List<GameEvent> third = win(CY, BOB);
        fixture.given(win(ADA, BOB), second, List.of(SPRING)).when(voiding(second, new RatingChanges(1, -1)));
        fixture.given(third, List.of(voiding(third, new RatingChanges(1, -1))));

        assertThat(ratings(1)).containsExactly("1 ada 1-0-0 1662", "2 bob 0-0-1 1338");
        assertThat(ratings(2)).isEmpty();
        assertThat(wins(2)).isEmpty();
    }

    private List<String> wins(int season) {
        return lines(LeaderboardKey.ofSeason(season, false, null));
    }

    private List<String> ratings(int season) {
        return lines(LeaderboardKey.ofSeason(season, false, Rules.CLASSIC));
    }

    private List<String> lines(LeaderboardKey board) {
        return fixture.lines(new ListSeasonLeaders(new Ranking(board, null, null, null, 10)));
    }
}
