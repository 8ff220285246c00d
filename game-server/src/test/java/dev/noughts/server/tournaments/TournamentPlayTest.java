package dev.noughts.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TournamentPlayTest {
    private final Service service = Service.shared();
    private final Client organiser = service.player();

    @Test
    void inADoubleRoundRobinEveryoneOpensOnceAgainstEveryoneAndTheComputersMeet() {
        List<Client> people = people(2);
        Contest cup = Contest.started(organiser, "'games':2,'computers':['random','expert']", people);

        assertThat(cup.playOn().text("/status")).isEqualTo("finished");

        assertThat(awaitAll(cup, 12))
                .map(Contest::seats)
                .doesNotHaveDuplicates()
                .contains(List.of("computer-random", "computer-expert"), List.of("computer-expert", "computer-random"));
        assertThat(cup.line(people.get(0).id())).isEqualTo("rank 3, 2.0 points, tie-break 0.0, +2 =0 -4");
        assertThat(cup.line(people.get(1).id())).isEqualTo("rank 4, 0.0 points, tie-break 0.0, +0 =0 -6");
        assertThat(cup.line("computer-expert")).startsWith("rank 1").endsWith("-0");
    }

    @Test
    void aManualSwissWaitsForEachRoundAndRepeatsNoPairingOrBye() {
        List<Client> people = people(5);
        Contest cup = Contest.started(organiser, "'format':'swiss','pace':'manual'", people);

        for (int round = 1; round < 3; round++) {
            Answer waiting = cup.playOn();
            assertThat(waiting.text("/status") + " " + waiting.number("/round")).isEqualTo("playing " + round);
            organiser.post(cup.path("/next")).expect(200);
        }

        assertThat(cup.playOn().text("/status")).isEqualTo("finished");
        assertThat(awaitAll(cup, 6))
                .map(game -> Set.copyOf(Contest.seats(game)))
                .doesNotHaveDuplicates();
        assertThat(cup.read("/pairings").at("/pairings").values())
                .filteredOn(pairing -> pairing.get("O").isNull())
                .map(bye -> bye.get("X"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(cup.line(people.get(0).id())).contains("3.0 points").endsWith("+3 =0 -0");
    }

    @Test
    void aNoShowLosesOnTime() {
        Client absent = service.player();
        Contest cup = Contest.started(organiser, "'moveSeconds':2,'computers':['classic']", List.of(absent));

        await().until(() -> cup.read("").text("/status").equals("finished"));

        assertThat(awaitAll(cup, 1).get(0).at("/result/reason").asString()).isEqualTo("timeout");
        assertThat(cup.line(absent.id())).isEqualTo("rank 2, 0.0 points, tie-break 0.0, +0 =0 -1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"withdrawn", "removed", "banned", "deleted"})
    void whoeverLeavesForfeitsTheirGameAndTheRestOfARoundRobinAndIsNotPairedAgain(String how) {
        List<Client> people = people(4);
        Client leaver = people.get(0);
        Contest roundRobin = Contest.started(organiser, "", people);
        Contest swiss = Contest.started(organiser, "'format':'swiss'", people);
        List<Contest> both = List.of(roundRobin, swiss);
        both.forEach(cup -> cup.awaitGames(2));

        switch (how) {
            case "withdrawn" ->
                both.forEach(cup -> leaver.post(cup.path("/withdraw")).expect(200));
            case "removed" ->
                both.forEach(cup -> organiser
                        .send("DELETE", cup.path("/players/" + leaver.id()), "")
                        .expect(200));
            case "banned" ->
                service.admin()
                        .post("/admin/players/" + leaver.id() + "/ban", "{'reason':'Cheats'}")
                        .expect(200);
            default -> leaver.send("DELETE", "/me", "").expect(204);
        }

        for (Contest cup : both) {
            cup.awaitGames(1);
            assertThat(cup.playOn().text("/status")).isEqualTo("finished");
            assertThat(awaitAll(cup, cup.equals(swiss) ? 3 : 4))
                    .filteredOn(game -> Contest.seats(game).contains(leaver.id()))
                    .map(game -> game.get("forfeit").asBoolean())
                    .containsExactly(true);
        }
        assertThat(roundRobin.line(leaver.id())).isEqualTo("rank 4, 0.0 points, tie-break 0.0, +0 =0 -3");
        assertThat(roundRobin.line(people.get(1).id())).isEqualTo("rank 1, 3.0 points, tie-break 3.0, +3 =0 -0");
        assertThat(swiss.line(leaver.id())).endsWith("+0 =0 -1");
    }

    @Test
    void cancellingEndsTheOpenGames() {
        Contest cup = Contest.started(organiser, "", people(4));
        cup.awaitGames(2);

        organiser.post(cup.path("/cancel")).expect(200);

        assertThat(awaitAll(cup, 2))
                .map(game -> game.at("/result/reason").asString())
                .containsOnly("cancelled");
        assertThat(cup.read("/standings").each("/entries", "/rank")).containsOnly("1");
    }

    private List<Client> people(int count) {
        return Stream.generate(service::player).limit(count).toList();
    }

    /** Its games, once the list has this many and all have ended. */
    private static List<JsonNode> awaitAll(Contest cup, int count) {
        return await().until(
                        () -> cup.games(""),
                        games -> games.size() == count && games.stream().allMatch(game -> game.hasNonNull("result")));
    }
}
