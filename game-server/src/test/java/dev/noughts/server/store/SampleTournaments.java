package dev.noughts.server.store;

import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Contest;
import java.util.List;

/** Each kind of tournament, in each state, and each way to leave one. */
final class SampleTournaments {
    private final Stage stage;
    private final Client admin;
    private final Client ada;

    SampleTournaments(Stage stage) {
        this.stage = stage;
        admin = stage.admin;
        ada = stage.ada;
    }

    /** It has byes, a tie and a voided game. */
    void finishASwiss() {
        List<Client> players = List.of(ada, stage.zoe, stage.service.player("Alan"));
        Contest swiss = Contest.started(ada, "'format':'swiss','rounds':2", players);
        var first = swiss.awaitGames(1).get(0);
        List<Client> seated = Contest.seats(first).stream()
                .flatMap(id -> players.stream().filter(player -> player.id().equals(id)))
                .toList();
        seated.get(0).alternate(seated.get(1), first.get("id").asString(), 1, 2, 3, 5, 4, 6, 8, 7, 9);
        swiss.playOn();
        String last = swiss.games("&round=2").get(0).get("id").asString();
        admin.post("/admin/games/" + last + "/void", "{'reason':'Played by a friend'}")
                .expect(200);
        stage.willRead("/games?tournament=" + swiss.id() + "&round=1", swiss.path("/events"));
    }

    /** One game is called off, one is forfeited in play, and the later rounds before they begin. */
    void haveMostLeaveARoundRobin() {
        List<Client> five = List.of("Withdrawn", "Removed", "Banned", "Deleted", "Last").stream()
                .map(stage.service::player)
                .toList();
        String ids = String.join("','", five.stream().map(Client::id).toList());
        String id = stage.createOnce(
                        admin, "/admin/tournaments", "{'name':'Class 4b','pace':'manual','players':['" + ids + "']}")
                .id();
        Contest league = new Contest(id, admin, five);
        admin.post(league.path("/start")).expect(200);
        String calledOff = league.awaitGames(2).get(0).get("id").asString();
        admin.post("/admin/games/" + calledOff + "/abort").expect(200);
        five.get(0).post(league.path("/withdraw")).expect(200);
        admin.send("DELETE", league.path("/players/" + five.get(1).id()), "").expect(200);
        admin.post("/admin/players/" + five.get(2).id() + "/ban", "{'reason':'Rude'}")
                .expect(200);
        five.get(3).send("DELETE", "/me", "").expect(204);
        await().until(() -> {
            admin.post(league.path("/next"));
            return league.read("").text("/status").equals("finished");
        });
        stage.willBeRefused(five.get(2).token(), "/games", "{}");
    }

    void cancelOne() {
        Contest cup = Contest.started(ada, "", List.of(ada, stage.zoe));
        cup.awaitGames(1);
        admin.post(cup.path("/cancel")).expect(200);
        cup.awaitGames(0);
    }

    /** One is open, one waits for its next round, and one for Ada. She is their only person, so that she can play on. */
    void leaveSomeUnfinished() {
        String open = stage.createOnce(ada, "/tournaments", "{'name':'Next week','computers':['random']}")
                .id();
        ada.post("/tournaments/" + open + "/join").expect(200);
        Contest.started(
                        ada,
                        "'format':'swiss','rounds':2,'pace':'manual','computers':['easy','medium','hard']",
                        List.of(ada))
                .playOn();
        Contest twice = Contest.started(ada, """
                'games':2,'computers':['expert'],'size':'4x4x3','rule':'exact','first':'O','opening':[1],
                'clock':{'seconds':600,'increment':1}
                """, List.of(ada));
        String game = twice.awaitGames(1).get(0).get("id").asString();
        await().until(() -> {
            var now = ada.game(game);
            return now.text("/players/" + now.text("/turn") + "/id").equals(ada.id());
        });
    }
}
