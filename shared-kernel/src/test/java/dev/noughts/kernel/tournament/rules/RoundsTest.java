package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.ROUND_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_FEW_PLAYERS;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_STARTED;
import static dev.noughts.kernel.tournament.TournamentStatus.FINISHED;
import static dev.noughts.kernel.tournament.event.Terms.Format.ROUND_ROBIN;
import static dev.noughts.kernel.tournament.event.Terms.Format.SWISS;
import static dev.noughts.kernel.tournament.event.Terms.Pace.AUTO;
import static dev.noughts.kernel.tournament.event.Terms.Pace.MANUAL;
import static dev.noughts.kernel.tournament.rules.Cup.ADA;
import static dev.noughts.kernel.tournament.rules.Cup.BOB;
import static dev.noughts.kernel.tournament.rules.Cup.ID;
import static dev.noughts.kernel.tournament.rules.Cup.assertRefused;
import static dev.noughts.kernel.tournament.rules.Cup.terms;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.event.Score;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundsTest {
    @Test
    void theNumberOfRoundsFitsThePlayers() {
        assertThat(Stream.of(2, 3, 4, 5).map(n -> Rounds.count(terms(ROUND_ROBIN, null, 2, AUTO), n)))
                .containsExactly(1, 3, 3, 5);
        assertThat(Stream.of(2, 3, 8, 9, 1000).map(n -> Rounds.count(terms(SWISS, null, 1, AUTO), n)))
                .containsExactly(1, 2, 3, 4, 10);
        assertThat(Rounds.count(terms(SWISS, 5, 1, AUTO), 5)).isEqualTo(5);
        assertRefused(TOO_FEW_PLAYERS, () -> Rounds.count(terms(SWISS, 4, 1, AUTO), 4));
        assertRefused(TOO_FEW_PLAYERS, () -> Cup.open(1).start());
    }

    @Test
    void aRoundStartsWhenTheLastHasEndedAndEachGameIsScoredOnce() {
        Cup cup = Cup.open(4).start();
        Fixture game = cup.underWay().get(0);

        assertThat(cup.score(game, Score.X).state().rounds()).hasSize(1);
        assertThat(cup.play().state().rounds()).hasSize(2);
        assertThat(cup.play().play().play().state().status()).isEqualTo(FINISHED);
        assertRefused(GAME_OVER, () -> cup.score(game, Score.X).score(game, Score.X));
        assertRefused(GAME_OVER, () -> cup.play().score(game, Score.X));
        assertRefused(TOURNAMENT_STARTED, cup::start);
    }

    @Test
    void aManualOneWaitsBetweenRoundsButNotAtItsStartOrItsEnd() {
        Cup open = Cup.open(3, 1, MANUAL);
        Cup waiting = open.start().play();

        assertRefused(TOURNAMENT_NOT_STARTED, open::next);
        assertRefused(ROUND_NOT_OVER, open.start()::next);
        assertThat(waiting.state().isBetweenRounds()).isTrue();
        assertThat(waiting.next().play().next().play().state().status()).isEqualTo(FINISHED);
        assertThat(waiting.withdraw(ADA).withdraw(BOB).state().status()).isEqualTo(FINISHED);
    }

    @Test
    void aSecondGameFollowsTheFirstWithTheSeatsChanged() {
        Cup cup = Cup.open(2, 2, AUTO).start();

        assertThat(cup.underWay()).hasSize(1);
        assertThat(cup.play().underWay())
                .extracting(Fixture::x)
                .containsExactly(cup.underWay().get(0).o());
    }

    @Test
    void whoeverLeavesKeepsWhatTheyPlayedAndForfeitsTheRest() {
        Cup cup = Cup.open(4, 2, AUTO).start();
        Fixture played = cup.underWay().get(0);
        PlayerId other = cup.underWay().get(1).x();
        List<PlayerId> gone = List.of(played.x(), other);
        cup = cup.withdraw(played.x()).withdraw(other).play();
        while (!cup.state().isOver()) {
            cup = cup.play();
        }

        assertThat(cup.state().rounds().get(0).fixtures())
                .extracting(Fixture::result)
                .containsExactly(Score.TIE, Score.X, Score.TIE, Score.X);
        assertThat(cup.state().rounds().stream().skip(1).flatMap(round -> round.fixtures().stream()))
                .hasSize(8)
                .allSatisfy(game -> {
                    boolean x = gone.contains(game.x());
                    boolean o = gone.contains(game.o());
                    assertThat(game.result())
                            .isEqualTo(x && o ? Score.BOTH_LOST : x ? Score.O : o ? Score.X : Score.TIE);
                    assertThat(game.forfeit()).isEqualTo(x || o).isNotEqualTo(game.scheduled());
                });
    }

    /** Stored games are found again by this id. */
    @Test
    void aGamesIdNeverChanges() {
        GameId game = GameId.inTournament(ID, 1, 2, 1);

        assertThat(game).hasToString("f650811d-acec-8ac6-a25e-5012a12f1762");
        assertThat(game.isInTournament()).isTrue();
        assertThat(game.rematch(1).isInTournament()).isFalse();
    }
}
