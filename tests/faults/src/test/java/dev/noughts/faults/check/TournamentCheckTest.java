package dev.noughts.faults.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Placed;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Two honest tournaments with standings worked by hand, and a forged one for each objection. */
class TournamentCheckTest {
    @Test
    void aRoundRobinHasSonnebornBergerAndNothingForABye() {
        PaperLog cup = roundRobin().round("ab", "c").play("ab", "X");
        cup.round("bc", "a").play("bc", "tie").leave("a", "withdrew");
        cup.round("ca", "b").score("ca", "X", true).finish();

        assertThat(cup.findings(List.of(cup.bulletin()), List.of(cup.bulletin())))
                .isEmpty();
        assertThat(cup.bulletin().standings())
                .containsExactly(
                        new Placed(1, "c", 1.5, 1.25, 1, 1, 0, false),
                        new Placed(2, "a", 1, 0.5, 1, 0, 1, true),
                        new Placed(3, "b", 0.5, 0.75, 0, 1, 1, false));
    }

    @Test
    void aSwissHasBuchholzAndAByeWinsBothGames() {
        PaperLog cup = new PaperLog("swiss", 2, 2, "abc");
        cup.round("ab", "c").play("ab", "X").play("ba", "tie");
        cup.round("ca", "b").play("ca", "O").play("ac", "O").finish();

        assertThat(cup.findings(List.of(), List.of(cup.bulletin()))).isEmpty();
        assertThat(cup.bulletin().standings())
                .containsExactly(
                        new Placed(1, "c", 3, 2.5, 3, 0, 1, false),
                        new Placed(2, "a", 2.5, 5.5, 2, 1, 1, false),
                        new Placed(3, "b", 2.5, 2.5, 2, 1, 1, false));
    }

    @Test
    void standingsMustHaveEveryVoidByTheEndOfTheRun() {
        PaperLog cup = match().play("ab", "X").play("ba", "X").finish();
        cup.add("void", "GameVoided", Map.of("game", cup.game("ab")));
        List<Bulletin> before = List.of(cup.bulletin());
        List<Bulletin> after = List.of(cup.bulletin(cup.game("ab")));
        List<Bulletin> wrong = List.of(cup.bulletin(cup.game("ba")));

        assertThat(before.get(0).standings()).extracting(Placed::rank).containsExactly(1, 1);
        assertThat(after.get(0).standings())
                .containsExactly(new Placed(1, "b", 1, 0, 1, 0, 0, false), new Placed(2, "a", 0, 0, 0, 0, 1, false));
        assertThat(cup.findings(before, after)).isEmpty();
        assertThat(cup.findings(before, before)).singleElement().asString().startsWith("In the list");
        assertThat(cup.findings(wrong, after)).singleElement().asString().startsWith("At its end");
        assertThat(cup.findings(before, List.of())).containsExactly("1 tournaments should be listed, not 0");
    }

    @Test
    void eachPairingHasOneGameWithItsPlayersAndTerms() {
        objectsTo(match().schedule("ab").schedule("ab"), "scheduled before");
        objectsTo(match().schedule("ab", "ba"), "it was paired as");
        objectsTo(match().schedule("ba"), "the first game has no result");
        objectsTo(match().schedule("ab").cancel(), "was never played out");
        objectsTo(match().start("ab"), "no pairing called for it");
        objectsTo(match().schedule("ab").start("ab").start("twin", "ab", Map.of()), "no pairing called for it");
        objectsTo(match().start("stray", "ab", Map.of("tournament", "another")), "no such tournament");
        String first = match().game("ab");
        objectsTo(match().schedule("ab").start(first, "ba", Map.of()), "it was paired as");
        objectsTo(match().schedule("ab").start(first, "ab", Map.of("round", 2)), "it was paired as");
        objectsTo(match().schedule("ab").start(first, "ab", Map.of("first", "O")), "the terms are");
    }

    @Test
    void eachResultIsItsGames() {
        objectsTo(underWay().score("ab", "X", false).end("ab", "X"), "its game has not ended");
        objectsTo(underWay().end("ab", "X").score("ab", "O", false), "its game ended with");
        objectsTo(underWay().end("ab", "X").score("ab", "X", true), "its game ended with");
        objectsTo(match().play("ab", "X").score("ab", "X", false), "no pairing waits");
        objectsTo(underWay().end("ab", "aborted"), "the tournament goes on");
    }

    @Test
    void onlyThoseWhoLeaveForfeit() {
        objectsTo(underWay().leave("a", "withdrew").forfeit("ab", "X"), "the loser has not left");
        objectsTo(match().score("ab", "X", true), "it must be played");
        objectsTo(match().leave("a", "withdrew").score("ab", "X", true), "a forfeit with the result O");
        objectsTo(match().leave("a", "withdrew").schedule("ab"), "one of them has left");
        objectsTo(match().leave("a", "withdrew").leave("a", "removed"), "they are not in it");
        objectsTo(match().leave("a", "banned"), "they have no ban");
        objectsTo(match().add("ban", "BanCarriedOut", Map.of("player", "a")), "still in a tournament");
        objectsTo(match().add("PlayerEntered", Map.of("player", "c")), "they cannot enter");
    }

    @Test
    void roundsKeepThePairingRules() {
        objectsTo(new PaperLog("round-robin", 1, 2, "abc"), "it has 3 rounds");
        objectsTo(roundRobin().round("ab"), "once each");
        objectsTo(roundRobin().round("ab", "c").round("bc", "a"), "no round is due");
        objectsTo(roundRobin().round("ab", "c").play("ab", "X").round("ba", "c"), "two meet again");
        PaperLog uneven = roundRobin().round("ab", "c").play("ab", "X");
        uneven.round("ac", "b").play("ac", "X").round("bc", "a").play("bc", "X");
        objectsTo(uneven.finish(), "first moves are uneven");

        objectsTo(swissAfterARound().round("ac", "bd", "e"), "second bye");
        objectsTo(swissAfterARound().leave("b", "withdrew").round("ea", "bc", "d"), "once each");
        objectsTo(swissAfterARound().round("ae", "bc", "d"), "the other has opened less");
        PaperLog four = new PaperLog("swiss", 1, 2, "abcd").round("ab", "cd");
        objectsTo(four.play("ab", "X").play("cd", "X").round("da", "bc"), "equal scores could have met");
    }

    @Test
    void aTournamentEndsOnceAndOnlyAfterItsLastGame() {
        objectsTo(match().play("ab", "X").play("ba", "X"), "never ended");
        objectsTo(match().play("ab", "X").finish(), "there are games to play");
        objectsTo(swissAfterARound().finish(), "there are games to play");
        objectsTo(match().cancel().schedule("ab"), "the tournament is over");
    }

    private static PaperLog match() {
        return new PaperLog("round-robin", 2, 1, "ab").round("ab");
    }

    private static PaperLog underWay() {
        return match().schedule("ab").start("ab");
    }

    private static PaperLog roundRobin() {
        return new PaperLog("round-robin", 1, 3, "abc");
    }

    private static PaperLog swissAfterARound() {
        return new PaperLog("swiss", 1, 3, "abcde")
                .round("ab", "cd", "e")
                .play("ab", "X")
                .play("cd", "X");
    }

    /** Nothing before the forgery may be found wrong. */
    private static void objectsTo(PaperLog forged, String reason) {
        assertThat(forged.findings(List.of(), List.of())).first().asString().contains(reason);
    }
}
