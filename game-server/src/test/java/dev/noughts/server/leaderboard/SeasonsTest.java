package dev.noughts.server.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.Views;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeasonsTest {
    private static final String KEY = "Idempotency-Key";

    @Test
    void seasonsFollowEachOtherWhicheverNodeStartsThemAndPastOnesStayReadable() {
        TestDatabase database = TestDatabase.create();
        try (Service one = Service.start(database);
                Service two = Service.start(database)) {
            Client admin = one.admin();
            assertThat(admin.get("/seasons").each("/seasons", "/name")).containsExactly("Season 1");
            Client ada = one.player("Ada");
            Client bob = one.player("Bob");
            String began = ada.beat(bob).text("/startedAt");
            String straddling = ada.startWith(bob, "");
            ada.alternate(bob, straddling, 1, 2);

            Answer spring = admin.post("/admin/seasons", "{'name':' Frühling '}", KEY, "spring")
                    .expect(201);
            ada.post("/games/" + straddling + "/resign").expect(200);
            List<Integer> raced = Together.run(
                    4,
                    i -> (i % 2 == 0 ? one : two)
                            .admin()
                            .post("/admin/seasons")
                            .expect(201)
                            .number("/number"));

            assertThat(spring.text("/name")).isEqualTo("Frühling");
            assertThat(raced).containsExactlyInAnyOrder(3, 4, 5, 6);
            Answer all = two.anyone().get("/seasons");
            assertThat(all.each("/seasons", "/name"))
                    .endsWith("Frühling", "Season 3", "Season 4", "Season 5", "Season 6");
            assertThat(all.text("/seasons/0/startedAt")).isEqualTo(began);
            assertThat(all.text("/seasons/0/endedAt")).isEqualTo(spring.text("/startedAt"));
            assertThat(all.text("/seasons/5/endedAt")).isNull();
            assertThat(two.admin()
                            .post("/admin/seasons", "{'name':'Frühling'}", KEY, "spring")
                            .expect(200)
                            .json())
                    .isEqualTo(all.at("/seasons/1"));
            admin.post("/admin/seasons", "{'name':'Other'}", KEY, "spring").refused(422, "idempotency-key-reused");
            admin.post("/admin/seasons", Map.of("name", "x".repeat(65))).refused(400, "invalid-request");
            admin.post("/admin/seasons", Map.of("name", "a\0b")).refused(400, "invalid-request");

            assertThat(leaders(two, "season=1")).containsExactly("Ada", "Bob");
            assertThat(leaders(two, "season=2&by=rating")).containsExactly("Bob", "Ada");
            assertThat(leaders(two, "season=current")).isEmpty();
            assertThat(admin.get("/leaderboard?season=7").refused(404, "not-found"))
                    .contains("current one is 6");
        }
    }

    @Test
    void repetitionTopsTheAllTimeBoardButNotTheSeasons() {
        Service service = Service.shared();
        Client farmer = service.player();
        Client second = service.player();
        for (int game = 0; game < 12; game++) {
            farmer.play(farmer.start(""), 1, 8, 7, 9);
            second.post("/games/" + farmer.startWith(second, "") + "/resign").expect(200);
        }

        assertThat(farmer.get("/me").number("/wins")).isEqualTo(24);
        assertThat(leaders(service, "season=current&players=" + farmer.id())).isEmpty();
    }

    @Test
    void aRatedGameGetsItsChangesWhereverItIsReadAndTheyMakeTheHistory() {
        Client ada = Service.shared().player();
        Client bob = Service.shared().player();
        String first = ada.beat(bob).id();
        Answer last = ada.tieWith(bob);
        String unrated = ada.play(ada.start(""), 1, 8, 7, 9).id();
        assertThat(last.text("/ratingChanges")).isNull();

        String history = "/players/" + ada.id() + "/rating-history?limit=1";
        Answer newest = bob.get(history).expect(200);
        Answer oldest = bob.get(history + "&cursor=" + newest.text("/next"));

        assertThat(ada.game(first).text("/ratingChanges")).isEqualTo("{'X':162,'O':-162}");
        assertThat(ada.game(unrated).text("/ratingChanges")).isNull();
        assertThat(ada.get("/games/" + first + "?version=3").text("/ratingChanges"))
                .isNull();
        assertThat(ada.get("/games?player=" + bob.id()).each("/games", "/ratingChanges/X"))
                .containsExactly(newest.text("/changes/0/change"), "162");
        assertThat(newest.at("/changes/0/rating")).isEqualTo(ada.get("/me").at("/ratings/0/rating"));
        assertThat(oldest.text("/changes/0/game")).isEqualTo(first);
        assertThat(oldest.text("/next")).isNull();
        assertThat(bob.get(history + "&size=4x4x4").at("/changes")).isEmpty();
    }

    @Test
    void aVoidIsRefusedRatherThanStoredWithoutItsAmounts() {
        Service service = Service.shared();
        String game = service.player().beat(service.player()).id();
        await().until(service.bean(Views.class)::catchUp);
        String path = "/admin/games/" + game + "/void";
        String shift = "update view_rating_step set position = -position where game = ?::uuid";

        service.jdbc().sql(shift).param(game).update();
        service.admin().post(path, "{'reason':'A test'}").refused(503, "unavailable");
        service.jdbc().sql(shift).param(game).update();

        assertThat(service.admin().post(path, "{'reason':'A test'}").expect(200).text("/voided"))
                .isEqualTo("true");
    }

    private static List<String> leaders(Service node, String board) {
        return node.anyone().get("/leaderboard?" + board).expect(200).each("/entries", "/player/name");
    }
}
