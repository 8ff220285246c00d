package dev.noughts.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TournamentCommandsTest {
    private static final String KEY = "Idempotency-Key";

    private final Service service = Service.shared();
    private final Client admin = service.admin();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void onlyTheOrganiserOrAnOperatorRunsItAndOnlyTheOperatorsDeedsAreRecorded() {
        Client cy = service.player();
        Client key = admin.withToken(
                admin.post("/admin/keys", "{'name':'club','scopes':['games']}").text("/token"));
        Contest cup = Contest.open(ada, "", List.of(ada, bob, cy));
        String removal = cup.path("/players/" + cy.id());

        for (String command : List.of("/start", "/next", "/cancel")) {
            bob.post(cup.path(command)).refused(403, "forbidden");
        }
        bob.send("DELETE", removal, "").refused(403, "forbidden");
        key.send("DELETE", removal, "", KEY, "out").expect(200);
        key.send("DELETE", removal, "", KEY, "out").expect(200);
        assertThat(cy.post(cup.path("/join")).refused(403, "forbidden")).contains("removed");
        ada.post(cup.path("/start")).expect(200);
        admin.post(cup.path("/cancel")).expect(200);

        assertThat(admin.get("/admin/actions").at("/actions").values())
                .map(action -> action.get("action").asString() + " "
                        + action.get("target").asString(""))
                .filteredOn(action -> action.contains(cup.id()))
                .containsExactly("cancel-tournament " + cup.id(), "remove-entrant " + cup.id() + "/" + cy.id());
    }

    @Test
    void aRepeatWithItsKeyActsOnceHoweverItIsSpelt() {
        String id = ada.post("/tournaments", "{'name':'Cup','games':2}", KEY, "k")
                .expect(201)
                .id();
        String respelt = "{'name':' Cup ','games':'2','format':'Round Robin','players':null}";
        assertThat(ada.post("/tournaments", respelt, KEY, "k").expect(200).id()).isEqualTo(id);
        ada.post("/tournaments", "{'name':'Cup'}", KEY, "k").refused(422, "idempotency-key-reused");

        for (String command : List.of("join", "join", "withdraw", "withdraw", "join")) {
            bob.post("/tournaments/" + id + "/" + command, "", KEY, command).expect(200);
        }
        bob.post("/tournaments/" + id + "/withdraw").refused(403, "not-a-player");
        assertThat(bob.post("/tournaments/" + id + "/join", "{'expectedVersion':3}")
                        .expect(200)
                        .each("/players", "/id"))
                .containsExactly(bob.id());
    }

    @Test
    void aServiceChoosesThePlayersInALongerBodyThanOthers() {
        List<String> tooMany =
                Stream.generate(() -> UUID.randomUUID().toString()).limit(1001).toList();
        assertThat(arrange(1, tooMany).refused(409, "tournament-full")).contains("1000");
        assertThat(arrange(2, List.of(ada.id(), bob.id())).refused(409, "too-few-players"))
                .contains("at most 1 round");
        assertThat(admin.post("/admin/tournaments", " ".repeat(129 * 1024)).refused(413, "too-large"))
                .contains("128 KB");
        ada.post("/tournaments", " ".repeat(17 * 1024)).refused(413, "too-large");

        Answer made = arrange(1, List.of(ada.id(), bob.id())).expect(201);
        assertThat(made.each("/players", "/name")).containsExactly(ada.name(), bob.name());
        service.player().post("/tournaments/" + made.id() + "/join").refused(403, "forbidden");
        ada.post("/tournaments/" + made.id() + "/start").refused(403, "forbidden");
    }

    @Test
    void anOrganiserHasAHundredUnfinished() {
        List<Contest> cups = IntStream.range(0, 100)
                .mapToObj(i -> Contest.open(ada, "", List.of()))
                .toList();

        ada.post("/tournaments", "{'name':'More'}").refused(409, "too-many-games");
        ada.post(cups.get(0).path("/cancel")).expect(200);
        ada.post("/tournaments", "{'name':'More'}").expect(201);
    }

    @Test
    void anOrganiserGetsNoMoreByAskingForManyAtOnce() {
        Together.run(
                5,
                i -> Stream.generate(() -> Contest.open(ada, "", List.of()))
                        .limit(19)
                        .toList());

        assertThat(Together.outcomes(20, i -> ada.post("/tournaments", "{'name':'More'}")))
                .isEqualTo(Map.of("201", 5L, "409 too-many-games", 15L));
    }

    private Answer arrange(int rounds, List<String> players) {
        return admin.post(
                "/admin/tournaments", Map.of("name", "Open", "format", "swiss", "rounds", rounds, "players", players));
    }
}
