package dev.noughts.server.extension;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.view.Views;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.extension.Clubs.FoundClub;
import dev.noughts.server.extension.Clubs.JoinClub;
import dev.noughts.server.extension.Clubs.ListMembers;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.util.UUID;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SecondAggregateTest {
    private static final PlayerId ANN = new PlayerId("ann");
    private static final PlayerId BEN = new PlayerId("ben");
    private static Service service;
    private static Client ada;

    private final UUID club = UUID.randomUUID();
    private final Sql sql = new Sql(service.database());

    @BeforeAll
    static void start() {
        service = withClubs();
        ada = service.player();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void itsCommandsGetKeysMetricsAndCausesForNothing() {
        send(new FoundClub(club, ANN, "Chess"), null);

        assertThat(send(new JoinClub(club, BEN), "k")).isEqualTo("Chess has 2");
        assertThat(send(new JoinClub(club, BEN), "k")).isEqualTo("Chess has 2, as before");
        assertThatThrownBy(() -> send(new JoinClub(club, BEN), "another")).hasMessageContaining("member already");
        assertThat(members(service)).isEqualTo("[ann by FoundClub, ben by JoinClub]");
        assertThat(service.admin().get("//actuator/prometheus").body())
                .contains(
                        "command=\"JoinClub\",outcome=\"already-seated\"", "noughts_projection_lag{name=\"members\"}");
    }

    @Test
    void aCommandIsDecidedAgainWhenAnotherNodeGotThereFirst() {
        send(new FoundClub(club, ANN, "Go"), null);
        service.bean(EventStore.class)
                .publish(new GenericDomainEventMessage<>(
                        "Club", club.toString(), 2, new Clubs.MemberJoined(club, "cy")));

        assertThat(send(new JoinClub(club, BEN), null)).isEqualTo("Go has 3");
    }

    @Test
    void aRefusalOrARepeatReadsOnlyTheEventsThatAreNew() {
        send(new FoundClub(club, ANN, "Xiangqi"), "k");
        send(new JoinClub(club, BEN), "k");
        service.bean(EventStore.class)
                .publish(new GenericDomainEventMessage<>(
                        "Club", club.toString(), 3, new Clubs.MemberJoined(club, "cy")));
        int before = Clubs.FOUNDINGS_SEEN.get();

        assertThatThrownBy(() -> send(new JoinClub(club, ANN), null)).hasMessageContaining("member already");
        assertThat(send(new JoinClub(club, BEN), "k")).isEqualTo("Xiangqi has 3, as before");
        assertThat(send(new JoinClub(club, new PlayerId("di")), null)).isEqualTo("Xiangqi has 4");
        assertThat(Clubs.FOUNDINGS_SEEN).hasValue(before);
    }

    @Test
    void anOldShapeGoesThroughItsUpcaster() {
        sql.run("select lock_log(); insert into event select coalesce(max(position), 0) + 1, now(), '" + club
                + "', 1, 1, 'ClubFounded', '{\"club\":\"" + club + "\",\"title\":\"Draughts\"}' from event");

        assertThat(send(new JoinClub(club, BEN), null)).isEqualTo("Draughts has 1");
    }

    @Test
    void gamesAndClubsShareTheLogButNeverPassForEachOther() {
        int head = service.admin().get("/admin/status").number("/head");
        send(new FoundClub(club, ANN, "Shogi"), null);
        String game = ada.start("");
        assertThat(ada.play(game, 1, 8, 7, 9).text("/result/winner")).isEqualTo("X");

        ada.get("/games/" + club).refused(404, "not-found");
        ada.get("/games/" + club + "/replay").refused(404, "not-found");
        ada.move(club.toString(), 1).refused(404, "not-found");
        assertThatThrownBy(() -> send(new JoinClub(UUID.fromString(game), BEN), null))
                .hasMessageContaining("no such club");
        assertThat(service.admin().get("/admin/events?limit=2&after=" + head).each("/events", "/type"))
                .containsExactly("GameStarted", "SquareClaimed");
        assertThat(service.admin()
                        .get("/admin/events?streams=all&after=" + head)
                        .text("/events/0"))
                .contains("'gameId':'" + club + "'", "'type':'ClubFounded'", "'name':'Shogi'");
        assertThat(sql.lines("select distinct type || ' by ' || command from event where stream = '" + game + "'"))
                .containsExactlyInAnyOrder(
                        "GameStarted by StartGame", "SquareClaimed by ClaimSquare", "GameWon by ClaimSquare");
        assertThat(service.admin().get("/admin/status").at("/failures")).isEmpty();
    }

    @Test
    void auditRebuildAndImportCoverItsView() {
        send(new FoundClub(club, ANN, "Bridge"), null);
        assertThat(members(service)).isEqualTo("[ann by FoundClub]");
        sql.run("update view_member set player = 'eve' where club = '" + club + "'");

        assertThat(service.admin().post("/admin/audit").each("/mismatches", "/where"))
                .containsOnly("view_member");
        service.rebuild();
        assertThat(members(service)).isEqualTo("[ann by FoundClub]");

        try (Service target = withClubs()) {
            target.admin()
                    .post(
                            "/admin/import",
                            service.admin().get("/admin/export").body().getBytes(UTF_8))
                    .expect(200);

            assertThat(members(target)).isEqualTo("[ann by FoundClub]");
            assertThat(target.admin().post("/admin/audit").expect(200).at("/mismatches"))
                    .isEmpty();
        }
    }

    private static Service withClubs() {
        TestDatabase database = TestDatabase.create();
        new Sql(database).run(Clubs.MIGRATION);
        Service started = Service.start(database, Clubs.BEANS);
        await().until(started.bean(Views.class)::catchUp);
        return started;
    }

    private static String send(PlayerRequest request, String key) {
        return service.bean(Commands.class).request(request, key, String.class);
    }

    private String members(Service node) {
        await().until(node.bean(Views.class)::catchUp);
        return node.bean(Queries.class).ask(new ListMembers(club));
    }
}
