package dev.noughts.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.View;
import dev.noughts.log.view.Views;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import dev.noughts.testdb.TestDatabase;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class OperatingTest {
    private static Service service;
    private static Client ada;
    private static Client bob;

    private final Client admin = service.admin();

    @BeforeAll
    static void play() {
        service = Service.start(TestDatabase.create());
        ada = service.player("Ada");
        bob = service.player("Bob");
        Client leaver = service.player("Leaver");
        for (int round = 0; round < 3; round++) {
            ada.beat(bob);
            leaver.beat(ada);
            bob.tieWith(leaver);
        }
        ada.play(ada.start(""), 1);
        leaver.play(leaver.start("{'opponent':{'type':'guest','name':'Zoë'}}"), 1, 4, 2, 5, 3);
        leaver.send("DELETE", "/me", "").expect(204);
    }

    // After a rebuild, the projection takes about a second to claim its new position.
    @BeforeEach
    void awaitTheViews() {
        await().until(service.bean(Views.class)::catchUp);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aRebuildGivesTheSameRowsToTheLastDigitAndPlaysNoMove() {
        assertThat(mismatches()).isEmpty();
        List<String> before = everyViewRow();
        List<String> indexes = lines("select indexdef from pg_indexes where schemaname = 'public' order by 1");
        int head = admin.get("/admin/status").number("/head");

        service.rebuild();

        assertThat(everyViewRow()).isEqualTo(before);
        assertThat(lines("select indexdef from pg_indexes where schemaname = 'public' order by 1"))
                .isEqualTo(indexes);
        assertThat(admin.get("/admin/status").number("/head")).isEqualTo(head);
    }

    @Test
    void theFirstViewKeepsToWhatVersion1KnowsOfIt() {
        View first = service.bean(Views.class).all().get(0);

        assertThat(first.projections())
                .as("a new projection needs a view of its own")
                .hasSize(5);
        assertThat(first.tables())
                .containsExactlyInAnyOrder(
                        "view_game", "view_player_game", "view_standing", "view_score", "view_versus");
    }

    @Test
    void gamesGoOnAndCountOnceWhileRebuildsRun() {
        Client cy = service.player();

        Together.run(2, side -> {
            for (int round = 1; round <= (side == 0 ? 3 : 15); round++) {
                if (side == 0) {
                    service.rebuild();
                } else {
                    cy.beat(bob);
                    assertThat(cy.get("/me").expect(200).number("/wins")).isLessThanOrEqualTo(round);
                }
            }
            return side;
        });

        await().until(() -> cy.get("/me").number("/wins") == 15);
        assertThat(mismatches()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            view_standing    | wins = wins + 1 where board = 'all'
            view_game        | moves = '9' where position = 1
            view_score       | players = players + 1
            view_versus      | ties = 7
            view_player_game | status = 'drawn' where started = 1
            """)
    void anAuditFindsATamperedViewAndARebuildMendsIt(String table, String change) {
        assertThat(mismatches()).isEmpty();
        run("update " + table + " set " + change);

        assertThat(admin.post("/admin/audit").each("/mismatches", "/where")).containsOnly(table);
        service.rebuild();
        assertThat(mismatches()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        computer_saga  | delete from computer_saga
        computer_saga  | update computer_saga set moves = '9 5'
        open_game      | delete from open_game
        open_game      | update open_game set look_at = look_at + interval '1 year'
        open_game      | insert into open_game values (gen_random_uuid(), now() + interval '1 day', 30, 'ghost')
        retired_player | insert into retired_player values ('ghost')
        """)
    void soItIsWithTheOtherDerivedTables(String table, String change) {
        await().until(() ->
                lines("select min(position) from follower").equals(lines("select max(position) from event")));
        assertThat(mismatches()).isEmpty();
        run(change);

        assertThat(admin.post("/admin/audit").each("/mismatches", "/where")).containsOnly(table);
        service.rebuild();
        assertThat(mismatches()).isEmpty();
    }

    @Test
    void andWithTheBandsOfScores() {
        await().until(() -> lines("select score_bands_hold()::text").contains("true"));
        run("update score_band set players = players + 1");

        assertThat(admin.post("/admin/audit").each("/mismatches", "/where")).containsOnly("score_band");
        service.rebuild();
        await().until(() -> lines("select score_bands_hold()::text").contains("true"));
        assertThat(mismatches()).isEmpty();
    }

    @Test
    void aRebuildThatKeepsFailingStartsAfreshWhenAskedAgain() {
        // As an upgrade would leave it: under way, but without the tables that this release fills.
        run("insert into rebuild (position) values (0)");
        await().until(() -> admin.get("/admin/status").at("/rebuild").has("error"));

        service.rebuild();

        assertThat(mismatches()).isEmpty();
    }

    @Test
    void anAuditFindsAnIllegalEvent() {
        run("update event set data = '{\"mark\":\"O\",\"square\":1}' where position = 4");
        try {
            assertThat(admin.post("/admin/audit").text("/mismatches/0")).contains("position 4", "already taken");
        } finally {
            run("update event set data = '{\"mark\":\"O\",\"square\":4}' where position = 4");
        }
    }

    @Test
    void anUnreadableEventStopsTheProjectionsLoudlyUntilItIsMended() {
        String game = ada.startWith(bob, "");
        int wins = ada.get("/me").number("/wins");
        run("insert into event select max(position) + 1, now(), '" + game
                + "', 3, 1, 'GameStolen', '{\"winner\":\"X\",\"reason\":\"resignation\",\"line\":[]}' from event");
        try {
            await().until(() -> admin.get("//actuator/health").status() == 503);
            await().until(() -> admin.get("//actuator/prometheus")
                    .body()
                    .contains("noughts_projection_stalled{name=\"views\"} 1.0"));
            assertThat(admin.get("/admin/status").text("/projections/0/error")).contains("GameStolen");
            int head = admin.get("/admin/status").number("/head");
            assertThat(admin.get("/admin/events?after=" + (head - 3)).each("/events", "/type"))
                    .containsExactly("GameStarted", "PlayerJoined");
            String other = ada.startWith(bob, "");
            try (Events stream = bob.stream("/games/" + other + "/stream?after=2")) {
                ada.move(other, 1).expect(200);
                assertThat(stream.next().id()).as("other games go on").isEqualTo("3");
            }
        } finally {
            run("update event set type = 'GameWon' where type = 'GameStolen'");
        }

        await().until(() ->
                admin.get("//actuator/health").status() == 200 && ada.get("/me").number("/wins") == wins + 1);
    }

    @Test
    void theWholeLogCanBeFollowedInOrder() {
        int head = admin.get("/admin/status").number("/head");
        CompletableFuture<Answer> next = CompletableFuture.supplyAsync(
                () -> admin.get("/admin/events?wait=30&after=" + head), task -> new Thread(task).start());
        String game = ada.start("");

        assertThat(next.join().each("/events", "/gameId")).containsExactly(game);
        assertThat(admin.get("/admin/events?after=2&limit=3").each("/events", "/position"))
                .containsExactly("3", "4", "5");
        ada.get("/admin/events").refused(401, "unauthenticated");
    }

    @Test
    void metricsCoverCommandsLagRepliesAndStreams() {
        assertThat(admin.get("//actuator/prometheus").body())
                .contains(
                        "noughts_commands_seconds_bucket{command=\"ClaimSquare\",outcome=\"accepted\"",
                        "noughts_projection_lag{name=\"views\"}",
                        "noughts_computer_reply_seconds_count",
                        "noughts_streams_open");
        service.anyone().get("//actuator/prometheus").refused(401, "unauthenticated");
    }

    private JsonNode mismatches() {
        return admin.post("/admin/audit").expect(200).at("/mismatches");
    }

    private static List<String> everyViewRow() {
        return service.bean(Views.class).all().stream()
                .flatMap(view -> view.tables().stream())
                .flatMap(table -> lines("select t::text from " + table + " t order by 1").stream())
                .toList();
    }

    private static List<String> lines(String query) {
        return service.jdbc().sql(query).query(String.class).list();
    }

    private static void run(String sql) {
        service.jdbc().sql(sql).update();
    }
}
