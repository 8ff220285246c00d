package dev.noughts.kernel.tournament;

import static dev.noughts.kernel.tournament.event.Terms.Format.ROUND_ROBIN;
import static dev.noughts.kernel.tournament.event.Terms.Format.SWISS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.identity.PlayerId;
import org.junit.jupiter.api.Test;

/** Worked examples. A line gives rank, player, points, the tie-break as its sum, and then wins, ties and losses. */
class PlacingsTest {
    @Test
    void sonnebornBergerPartsEqualPoints() {
        assertThat(fourPlayers("A 0 C").table())
                .containsExactly(
                        line(1, "C", 2, 2 + 1.5 / 2 + 0.5 / 2, 1, 2, 0),
                        line(2, "A", 2, 1.5 + 0.5, 2, 0, 1),
                        line(3, "B", 1.5, 0.5 + 2.0 / 2, 1, 1, 1),
                        line(4, "D", 0.5, 2.0 / 2, 0, 1, 2));
    }

    @Test
    void aVoidedOrAbortedGameIsNeitherWonNorLost() {
        assertThat(fourPlayers("A 0 C").table(Scorecard.game(2, 1)))
                .isEqualTo(fourPlayers("A a C").table())
                .containsExactly(
                        line(1, "A", 2, 1.5 + 0.5, 2, 0, 0),
                        line(2, "B", 1.5, 0.5 + 1.0 / 2, 1, 1, 1),
                        line(3, "C", 1, 1.5 / 2 + 0.5 / 2, 0, 2, 0),
                        line(4, "D", 0.5, 1.0 / 2, 0, 1, 2));
    }

    @Test
    void equalsShareARankAndTheNextIsSkipped() {
        Scorecard card = new Scorecard(ROUND_ROBIN, 1, "D", "C", "B", "A")
                .round("A 1 B", "C 1 D")
                .round("C 0 A", "B 1 D")
                .round("A 1 D", "B = C");

        assertThat(card.table())
                .containsExactly(
                        line(1, "A", 3, 1.5 + 1.5 + 0, 3, 0, 0),
                        line(2, "C", 1.5, 0 + 1.5 / 2, 1, 1, 1),
                        line(2, "B", 1.5, 0 + 1.5 / 2, 1, 1, 1),
                        line(4, "D", 0, 0, 0, 0, 3));
    }

    @Test
    void aRoundRobinsByeScoresNothingAndEachOfTwoGamesCounts() {
        Scorecard card = new Scorecard(ROUND_ROBIN, 2, "A", "B", "C")
                .round("A 1= B", "C")
                .round("B 11 C", "A")
                .round("C 10 A", "B");

        assertThat(card.table())
                .containsExactly(
                        line(1, "A", 2.5, 2.5 + 2.5 / 2 + 1, 2, 1, 1),
                        line(2, "B", 2.5, 2.5 / 2 + 1 + 1, 2, 1, 1),
                        line(3, "C", 1, 2.5, 1, 0, 3));
    }

    @Test
    void aForfeitIsAWinAndWhatALeaverPlayedStands() {
        Scorecard card = new Scorecard(ROUND_ROBIN, 1, "A", "B", "C", "D")
                .round("B 1 A", "D f C")
                .round("A - D", "B f C")
                .round("A = C", "B - D");

        assertThat(card.table())
                .containsExactly(
                        line(1, "C", 2.5, 0 + 1 + 1.5 / 2, 2, 1, 0),
                        line(2, "A", 1.5, 0 + 2.5 / 2, 1, 1, 1),
                        leaver(3, "B", 1, 1.5, 1, 0, 2),
                        leaver(4, "D", 0, 0, 0, 0, 3));
    }

    @Test
    void aSwissByeIsAWinThatAddsNothingToItsOwnBuchholz() {
        assertThat(swissOfFive().table())
                .containsExactly(
                        line(1, "A", 2.5, 2 + 1.5 + 2, 2, 1, 0),
                        line(2, "B", 2, 2.5 + 1, 2, 0, 1),
                        line(2, "E", 2, 1 + 2.5, 1, 2, 0),
                        line(4, "C", 1.5, 1 + 2.5, 1, 1, 1),
                        line(5, "D", 1, 1.5 + 2 + 2, 0, 2, 1));
    }

    @Test
    void aVoidLowersTheBuchholzOfOthersAndItsPlayersStayOpponents() {
        assertThat(swissOfFive().table(Scorecard.game(3, 2)))
                .containsExactly(
                        line(1, "A", 2.5, 1 + 1.5 + 2, 2, 1, 0),
                        line(2, "E", 2, 1 + 2.5, 1, 2, 0),
                        line(3, "C", 1.5, 1 + 2.5, 1, 1, 1),
                        line(4, "D", 1, 1.5 + 2 + 1, 0, 2, 0),
                        line(5, "B", 1, 2.5 + 1, 1, 0, 1));
    }

    @Test
    void withTwoGamesASwissByeWinsBothAndAnOpponentCountsOnce() {
        Scorecard card =
                new Scorecard(SWISS, 2, "A", "B", "C").round("A 1= B", "C").round("C f- A", "B");

        assertThat(card.table())
                .containsExactly(
                        line(1, "A", 3.5, 2.5 + 2, 3, 1, 0),
                        line(2, "B", 2.5, 3.5, 2, 1, 1),
                        leaver(3, "C", 2, 3.5, 2, 0, 2));
    }

    private static Scorecard fourPlayers(String aAgainstC) {
        return new Scorecard(ROUND_ROBIN, 1, "A", "B", "C", "D")
                .round("A 1 B", "C = D")
                .round(aAgainstC, "B 1 D")
                .round("D 0 A", "B = C");
    }

    private static Scorecard swissOfFive() {
        return new Scorecard(SWISS, 1, "A", "B", "C", "D", "E")
                .round("A 1 B", "C = D", "E")
                .round("C 0 A", "D = E", "B")
                .round("E = A", "B 1 D", "C");
    }

    private static Placing line(int rank, String name, double points, double tieBreak, int wins, int ties, int losses) {
        return new Placing(rank, new PlayerId(name), points, tieBreak, wins, ties, losses, false);
    }

    private static Placing leaver(
            int rank, String name, double points, double tieBreak, int wins, int ties, int losses) {
        return new Placing(rank, new PlayerId(name), points, tieBreak, wins, ties, losses, true);
    }
}
