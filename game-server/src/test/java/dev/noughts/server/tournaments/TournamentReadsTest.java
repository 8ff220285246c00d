package dev.noughts.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.live.Waits;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class TournamentReadsTest {
    private final Service service = Service.shared();
    private final Client organiser = service.player();
    private final Client anyone = service.anyone();

    @Test
    void theListIsNewestFirstAndCanBeNarrowedAndPaged() {
        Contest cancelled = Contest.open(organiser, "", List.of());
        Contest older = Contest.open(organiser, "", people(1));
        Contest newer = Contest.open(organiser, "", List.of());
        organiser.post(cancelled.path("/cancel")).expect(200);

        Answer first = anyone.get("/tournaments?limit=1");
        Answer second = anyone.get("/tournaments?limit=2&cursor=" + first.text("/next"));

        assertThat(first.each("/tournaments", "/id")).containsExactly(newer.id());
        assertThat(second.at("/tournaments"))
                .containsExactly(older.read("").json(), cancelled.read("").json());
        assertThat(anyone.get("/tournaments?status=open").each("/tournaments", "/id"))
                .startsWith(newer.id(), older.id())
                .doesNotContain(cancelled.id());
    }

    @Test
    void aWaitEndsWithTheNextCommand() {
        Contest cup = Contest.open(organiser, "", List.of());
        var waiting = CompletableFuture.supplyAsync(() -> cup.read("?after=1&wait=30"));
        await().until(() -> service.bean(Waits.class).held() > 0);

        organiser.post(cup.path("/join")).expect(200);

        assertThat(waiting.join().each("/players", "/id")).containsExactly(organiser.id());
    }

    @Test
    void aStreamGivesTheLogOnceAndResumesAnywhereWithTheSameFrames() {
        Contest cup = Contest.open(organiser, "'pace':'manual'", people(3));
        List<Events.Event> frames;
        try (Events stream = anyone.stream(cup.path("/stream"))) {
            organiser.post(cup.path("/start")).expect(200);
            while (cup.playOn().at("/awaitsNext").asBoolean()) {
                organiser.post(cup.path("/next")).expect(200);
            }
            frames = stream.rest();
        }

        assertThat(frames)
                .map(frame -> frame.data().get("event"))
                .containsExactlyElementsOf(cup.read("/events").at("/events"));
        assertThat(frames)
                .filteredOn(frame -> frame.text("/tournament/awaitsNext").equals("true"))
                .map(frame -> frame.text("/event/type") + " " + frame.text("/tournament/round"))
                .containsExactly("GameScored 1", "GameScored 2");
        assertThat(frames.get(frames.size() - 1).data().get("tournament"))
                .isEqualTo(((ObjectNode) cup.read("").json()).without("players"));
        for (int seen = 1; seen <= frames.size(); seen++) {
            try (Events resumed = anyone.stream(
                    cup.path("/stream?after=0"),
                    "Last-Event-ID",
                    frames.get(seen - 1).id())) {
                assertThat(resumed.status()).isEqualTo(seen < frames.size() ? 200 : 204);
                assertThat(resumed.rest()).isEqualTo(frames.subList(seen, frames.size()));
            }
        }
    }

    @Test
    void aLongPastComesInPagesAndItsStreamGoesOnLive() {
        Contest cup = Contest.open(organiser, "", List.of());
        for (Client waverer : people(50)) {
            for (int i = 0; i < 20; i++) {
                waverer.post(cup.path(i % 2 == 0 ? "/join" : "/withdraw")).expect(200);
            }
        }

        assertThat(List.of(cup.read("/events"), cup.read("/events?after=1000")))
                .map(page -> page.at("/events").size() + " " + page.at("/more"))
                .containsExactly("1000 true", "1 false");
        try (Events stream = anyone.stream(cup.path("/stream"))) {
            assertThat(Stream.generate(stream::next).limit(1001))
                    .map(frame -> frame.id() + ": " + frame.text("/tournament/entrants"))
                    .isEqualTo(IntStream.rangeClosed(1, 1001)
                            .mapToObj(version -> version + ": " + (version + 1) % 2)
                            .toList());
            organiser.post(cup.path("/cancel")).expect(200);
            assertThat(stream.rest())
                    .map(frame -> frame.text("/tournament/status"))
                    .containsExactly("cancelled");
        }
    }

    @Test
    void aGameThatIsAbortedOrVoidedAfterTheFinishScoresNothing() {
        List<Client> people = people(2);
        Contest cup = Contest.started(organiser, "'games':2", people);
        String aborted = cup.awaitGames(1).get(0).get("id").asString();
        service.admin().post("/admin/games/" + aborted + "/abort").expect(200);
        cup.playOn();
        assertThat(cup.line(people.get(0).id())).isEqualTo("rank 1, 1.0 points, tie-break 0.0, +1 =0 -0");

        service.admin()
                .post("/admin/games/" + cup.read("/pairings").text("/pairings/1/game") + "/void", "{'reason':'Agreed'}")
                .expect(200);

        assertThat(people)
                .map(player -> cup.line(player.id()))
                .containsOnly("rank 1, 0.0 points, tie-break 0.0, +0 =0 -0");
        assertThat(cup.read("/pairings").each("/pairings", "/voided")).containsExactly("false", "true");
        assertThat(cup.read("/pairings").text("/pairings/0/result")).isEqualTo("aborted");
    }

    @Test
    void standingsPairingsAndGamesArePagedAndNarrowed() {
        Client formula = service.player("=1+" + organiser.id().substring(0, 8));
        List<Client> people = List.of(formula, service.player(), service.player());
        Contest cup = Contest.started(organiser, "'games':2", people);
        cup.playOn();
        String games = "/games?tournament=" + cup.id();

        assertThat(paged(cup.path("/standings?"), "/entries"))
                .map(line -> line.at("/player/id").asString())
                .isEqualTo(people.stream().map(Client::id).toList());
        assertThat(cup.read("/standings?format=csv").body())
                .startsWith("\uFEFFrank,name,id,points,tieBreak,wins,ties,losses\r\n1,'%s,%s,4,4,4,0,0\r\n"
                        .formatted(formula.name(), formula.id()));
        assertThat(service.admin().get(cup.path("/standings?format=csv")).body())
                .contains("losses,externalId\r\n");
        List<JsonNode> pairings = paged(cup.path("/pairings?"), "/pairings");
        assertThat(pairings)
                .map(each -> "" + each.get("round") + each.get("board") + each.get("leg"))
                .containsExactly("111", "112", "121", "211", "212", "221", "311", "312", "321");
        assertThat(paged(cup.path("/pairings?round=2"), "/pairings")).isEqualTo(pairings.subList(3, 6));
        assertThat(paged(cup.path("/pairings?player=" + formula.id()), "/pairings"))
                .hasSize(5)
                .allMatch(each -> each.toString().contains(formula.id()));
        assertThat(paged(games, "/games"))
                .map(game -> game.get("id"))
                .containsExactlyElementsOf(Stream.of(7, 6, 4, 3, 1, 0)
                        .map(i -> pairings.get(i).get("game"))
                        .toList());
        assertThat(paged(games + "&round=2", "/games"))
                .map(game -> game.get("round").intValue())
                .containsExactly(2, 2);
        assertThat(paged(games + "&status=won&player=" + formula.id(), "/games"))
                .hasSize(4);
        assertThat(paged(games + "&status=drawn", "/games")).isEmpty();
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        Contest cup = Contest.open(organiser, "", List.of());
        for (String id : List.of("nonsense", UUID.randomUUID().toString(), organiser.start("{}"))) {
            for (String path : List.of("", "/standings", "/pairings", "/events", "/stream")) {
                assertThat(anyone.get("/tournaments/" + id + path).refused(404, "not-found"))
                        .contains("no tournament");
            }
            anyone.get("/games?tournament=" + id).refused(404, "not-found");
        }
        for (String path : List.of("", "/events", "/stream")) {
            assertThat(anyone.get(cup.path(path + "?after=2")).refused(409, "version-conflict"))
                    .startsWith("The tournament is at version 1");
        }
        Map.of(
                        "/tournaments?status=won",
                        "status must be one of",
                        "/games?round=1",
                        "round goes with tournament",
                        cup.path("/pairings?round=0"),
                        "round must be from 1",
                        cup.path("/standings?cursor=x"),
                        "cursor is not one",
                        cup.path("/standings?cursor=x&format=csv"),
                        "cursor does not go with")
                .forEach((path, cause) -> assertThat(anyone.get(path).refused(400, "invalid-request"))
                        .startsWith(cause));
    }

    private List<Client> people(int count) {
        return Stream.generate(service::player).limit(count).toList();
    }

    /** A whole list, read two at a time. */
    private List<JsonNode> paged(String path, String list) {
        List<JsonNode> all = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Answer page = anyone.get(path + "&limit=2&cursor=" + cursor).expect(200);
            page.at(list).forEach(all::add);
            cursor = page.text("/next");
        }
        return all;
    }
}
