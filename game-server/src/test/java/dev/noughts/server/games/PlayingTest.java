package dev.noughts.server.games;

import static dev.noughts.server.support.Answer.beforeRating;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PlayingTest {
    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void aPersonBeatsTheClassicComputerAndReplaysTheGameFromItsLog() {
        Answer started = ada.post("/games").expect(201);
        String game = started.id();
        assertThat(started.header("Location")).isEqualTo("/api/v1/games/" + game);

        Answer end = ada.play(game, 1, 8, 7, 9);

        assertThat(end.text("/moves")).isEqualTo("[1,5,8,3,7,4,9]");
        assertThat(end.text("/result")).isEqualTo("{'winner':'X','reason':'line','line':[7,8,9]}");
        assertThat(end.text("/players/O"))
                .isEqualTo("{'id':'computer-classic','name':'Computer (classic)','kind':'computer','bot':false}");
        Answer replay = service.anyone().get("/games/" + game + "/replay");
        assertThat(replay.at("/frames/8/game"))
                .isEqualTo(end.json())
                .isEqualTo(ada.game(game).json());
        assertThat(replay.text("/frames/7/game/status")).isEqualTo("playing");
        assertThat(replay.text("/frames/7/game/turn")).isNull();
        assertThat(ada.get("/games/" + game + "?version=3").json()).isEqualTo(replay.at("/frames/2/game"));
        assertThat(ada.get("/games/" + game + "/events?after=7").each("/events", "/type"))
                .containsExactly("SquareClaimed", "GameWon");
        assertThat(ada.get("/players/" + ada.id() + "/versus/computer-classic").text(""))
                .isEqualTo("{'wins':1,'ties':0,'losses':0}");
    }

    @ParameterizedTest
    @CsvSource({"random, 3x3x3", "classic, 4x5x4", "expert, 3x3x3", "expert, 15x15x5"})
    void theComputerOpensWhenItIsFirst(String level, String size) {
        Answer game = ada.post(
                "/games?wait=30",
                "{'opponent':{'type':'computer','level':'" + level + "'},'mark':'O','size':'" + size + "'}");

        assertThat(game.expect(201).text("/turn")).isEqualTo("O");
        assertThat(game.at("/moves")).hasSize(1);
    }

    @Test
    void aRefusedMoveChangesNothingAndKeepsTheTurn() {
        String game = ada.startWith(bob, "");
        JsonNode before = ada.move(game, 5).json();

        service.anyone().move(game, 1).refused(401, "unauthenticated");
        bob.withToken("not-a-token").move(game, 1).refused(401, "unauthenticated");
        service.admin().move(game, 1).refused(401, "unauthenticated");
        bob.move(UUID.randomUUID().toString(), 1).refused(404, "not-found");
        service.player().move(game, 1).refused(403, "not-a-player");
        bob.post("/games/" + game + "/moves", "{'square':1,'expectedVersion':2}")
                .refused(409, "version-conflict");
        ada.move(game, 1).refused(409, "not-your-turn");
        bob.move(game, 10).refused(422, "square-off-board");
        bob.move(game, 5).refused(409, "square-taken");
        bob.post("/games/" + game + "/rematch").refused(409, "game-not-over");

        assertThat(ada.game(game).json()).isEqualTo(before);
        bob.post("/games/" + game + "/moves", "{'row':1,'column':2,'expectedVersion':3}")
                .expect(200);
        ada.post("/games/" + game + "/abort").refused(409, "too-late-to-abort");
    }

    @Test
    void nothingIsAcceptedAfterTheEnd() {
        Answer end = ada.beat(bob);

        bob.move(end.id(), 9).refused(409, "game-over");
        bob.post("/games/" + end.id() + "/resign").refused(409, "game-over");
        bob.post("/games/" + end.id() + "/abort").refused(409, "game-over");
        assertThat(beforeRating(ada.game(end.id()).json())).isEqualTo(end.json());
    }

    @Test
    void aWaitEndsWithTheOtherSidesMoveOrElseWithTheGameAsItStands() {
        String game = ada.startWith(bob, "");
        CompletableFuture<Answer> reply =
                CompletableFuture.supplyAsync(() -> ada.play(game, 5), task -> new Thread(task).start());

        assertThat(bob.get("/games/" + game + "?after=2&wait=30").number("/version"))
                .isEqualTo(3);
        assertThat(bob.get("/games/" + game + "?after=3&wait=1").number("/version"))
                .isEqualTo(3);
        assertThat(reply).isNotDone();
        bob.move(game, 1).expect(200);

        assertThat(reply.join().text("/moves")).isEqualTo("[5,1]");
        bob.get("/games/" + game + "?after=5").refused(409, "version-conflict");
    }

    @Test
    void guestsShareAScreenAndCountOnlyOnTheirHostsBoard() {
        String first = ada.start("{'opponent':{'type':'guest','name':'" + bob.name() + "'}}");
        String guest = ada.play(first, 1, 4, 2, 5, 9, 6).text("/players/O/id");
        String second = ada.start(
                "{'opponent':{'type':'guest','name':'" + bob.name().toUpperCase(Locale.ROOT) + "'},'as':'Cy'}");
        Answer resigned = ada.post("/games/" + second + "/resign", "{'mark':'x'}");

        assertThat(resigned.text("/players/O/id")).isEqualTo(guest).isNotEqualTo(bob.id());
        assertThat(resigned.text("/players/X/kind")).isEqualTo("guest");
        Answer board = ada.get("/leaderboard?host=" + ada.id());
        assertThat(board.each("/entries", "/rank")).containsExactly("1", "2", "2");
        assertThat(board.number("/entries/0/wins")).isEqualTo(2);
        assertThat(ada.get("/players/" + guest + "/versus/" + ada.id()).number("/wins"))
                .isEqualTo(1);
        assertThat(ada.get("/me").text("/rank")).isNull();
        assertThat(ada.get("/games?player=" + ada.id()).each("/games", "/id")).containsExactly(second, first);
    }

    @Test
    void listsAreNewestFirstAndKeepAWaitingLinkSecret() {
        String won = ada.beat(bob).id();
        String invitation = bob.start("{'opponent':{'type':'player','name':'" + ada.name() + "'}}");
        String link = ada.start("{'opponent':{'type':'link'}}");
        String ofAda = "/games?player=" + ada.id();

        assertThat(ada.get(ofAda).each("/games", "/id")).containsExactly(link, invitation, won);
        assertThat(bob.get(ofAda).each("/games", "/id")).containsExactly(invitation, won);
        assertThat(bob.get("/games?status=waiting").each("/games", "/id"))
                .contains(invitation)
                .doesNotContain(link, won);
        assertThat(ada.get(ofAda + "&status=Won").each("/games", "/id")).containsExactly(won);
        Answer rest =
                ada.get(ofAda + "&limit=2&cursor=" + ada.get(ofAda + "&limit=2").text("/next"));
        assertThat(rest.each("/games", "/id")).containsExactly(won);
        assertThat(rest.text("/next")).isNull();
    }

    @Test
    void aRematchIsAnInvitationThatCanBeDeclinedAndOfferedAgain() {
        String game = ada.beat(bob).id();
        String rematch = "/games/" + game + "/rematch";

        Answer offer = bob.post(rematch).expect(201);
        assertThat(offer.text("/invited/id")).isEqualTo(ada.id());
        assertThat(bob.post(rematch, "", "Idempotency-Key", "again").expect(200).id())
                .isEqualTo(offer.id());
        assertThat(ada.game(game).text("/next")).isEqualTo(offer.id());
        assertThat(ada.post("/games/" + offer.id() + "/abort").text("/result/reason"))
                .isEqualTo("declined");
        assertThat(bob.post(rematch, "", "Idempotency-Key", "again").expect(200).text("/status"))
                .isEqualTo("aborted");
        assertThat(ada.game(game).text("/next")).isNull();

        String second = bob.post(rematch).expect(201).id();
        Answer accepted = ada.post(rematch).expect(200);
        assertThat(accepted.id())
                .isEqualTo(second)
                .isNotEqualTo(offer.id())
                .isEqualTo(ada.game(game).text("/next"));
        assertThat(accepted.text("/previous")).isEqualTo(game);
        assertThat(accepted.text("/players/X/id")).isEqualTo(ada.id());
        assertThat(accepted.text("/turn")).isEqualTo("O");
    }

    @Test
    void analysisNamesTheBlunderAndTheBetterMove() {
        String game = ada.start("");
        ada.get("/games/" + game + "/analysis").refused(409, "game-not-over");
        ada.play(game, 1, 8, 7, 9);

        assertThat(ada.get("/games/" + game + "/analysis").text("/moves/3"))
                .isEqualTo(
                        "{'number':4,'mark':'O','square':3,'value':'loss','bestValue':'draw','best':[4,6,7,9],'blunder':true}");
        assertThat(ada.post("/analysis", "{'moves':[1]}").text(""))
                .isEqualTo("{'turn':'O','exact':true,'value':'draw','best':[5]}");
        assertThat(ada.post("/analysis", "{'size':{'rows':4,'columns':4,'inARow':3}}")
                        .text("/value"))
                .isEqualTo("win");
        assertThat(ada.post("/analysis", "{'moves':[1,2,1]}").refused(400, "invalid-request"))
                .contains("Move 3", "taken");
        service.anyone().post("/analysis").refused(401, "unauthenticated");
    }
}
