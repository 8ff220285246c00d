package dev.noughts.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.lobby.RequestGame;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Name;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdempotencyTest {
    private static final String KEY = "Idempotency-Key";

    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void aRepeatAnswersWithTheGameAsItNowStandsHoweverItIsSpelled() {
        String game = ada.startWith(bob, "");
        ada.move(game, 1, KEY, "k").expect(200);
        bob.move(game, 4, KEY, "k").expect(200);

        assertThat(ada.post("/games/" + game + "/moves", "{ 'square': '1', 'row': null }", KEY, "\"k\"")
                        .text("/moves"))
                .isEqualTo("[1,4]");
        ada.alternate(bob, game, 2, 5, 3);
        assertThat(ada.move(game, 1, KEY, "k").expect(200).text("/status")).isEqualTo("won");
    }

    @Test
    void aKeyCannotBeUsedForAnotherRequestInItsScope() {
        String game = ada.post("/games", "{'opponent':{'type':'guest','name':'G'}}", KEY, "k")
                .expect(201)
                .id();
        ada.move(game, 1, KEY, "k").expect(200);

        ada.move(game, 2, KEY, "k").refused(422, "idempotency-key-reused");
        ada.move(game, 99, KEY, "k").refused(422, "idempotency-key-reused");
        ada.post("/games/" + game + "/resign", "", KEY, "k").refused(422, "idempotency-key-reused");
        ada.post("/games", "", KEY, "k").refused(422, "idempotency-key-reused");
        assertThat(ada.game(game).number("/version")).isEqualTo(2);
        ada.move(ada.start(""), 2, KEY, "k").expect(200);
    }

    @Test
    void aRefusedGuestGameStoresNoGuest() {
        ada.post("/games", "", KEY, "k").expect(201);

        ada.post("/games", "{'opponent':{'type':'guest','name':'zoe'}}", KEY, "k")
                .refused(422, "idempotency-key-reused");
        ada.post("/games", "{'opponent':{'type':'guest','name':'Deleted player'},'as':'zoe'}")
                .refused(409, "name-taken");
        ada.post("/games", "{'opponent':{'type':'guest','name':'zoe'},'as':'Deleted player'}")
                .refused(409, "name-taken");

        assertThat(ada.post("/games", "{'opponent':{'type':'guest','name':'Zoe'}}")
                        .text("/players/O/name"))
                .isEqualTo("Zoe");
    }

    @Test
    void aRepeatedFinalMoveShowsTheRematchThatFollowedIt() {
        String game = ada.startWith(bob, "");
        ada.alternate(bob, game, 1, 4, 2, 5);
        assertThat(ada.move(game, 3, KEY, "k").text("/next")).isNull();
        String rematch = bob.post("/games/" + game + "/rematch").expect(201).id();

        assertThat(ada.move(game, 3, KEY, "k").text("/next")).isEqualTo(rematch);
    }

    @Test
    void aRefusalIsNotRemembered() {
        String game = ada.startWith(bob, "");
        bob.move(game, 4, KEY, "k").refused(409, "not-your-turn");
        ada.move(game, 1).expect(200);

        assertThat(bob.move(game, 4, KEY, "k").text("/moves")).isEqualTo("[1,4]");
    }

    @Test
    void aRepeatedInvitationSucceedsEvenWhenTheNameHasSinceChanged() {
        String invite = "{'opponent':{'type':'player','name':'" + bob.name() + "'}}";
        String game = ada.post("/games", invite, KEY, "k").expect(201).id();
        bob.send("PATCH", "/me", Map.of("name", bob.name() + "!")).expect(200);

        assertThat(ada.post("/games", invite, KEY, "k").expect(200).id()).isEqualTo(game);
    }

    @Test
    void theStoredFormOfAKeyNeverChanges() {
        GameId game = new GameId(new UUID(0, 1));
        PlayerId player = new PlayerId("p");
        RequestGame start = new RequestGame(
                player,
                OpponentType.GUEST,
                Level.CLASSIC,
                Name.parse("name", "Bob"),
                null,
                null,
                Mark.X,
                new Settings(Rules.CLASSIC, Mark.O, 30),
                false);

        assertThat(Commands.storedKey("k", new ClaimSquare(game, player, SquareChoice.of(5), 3)))
                .hasToString("RequestKey[id=eb7b22ba-14d6-f34b-e939-8c65f4d5dc88, fingerprint=2185535439700198795]");
        assertThat(Commands.storedKey("k", start))
                .hasToString("RequestKey[id=2c13b86d-d619-a57c-a31c-e4b765197bb6, fingerprint=-3567217123601514936]");
        assertThat(Stream.of(
                                new Resign(game, player, Mark.O, 4),
                                new Rematch(game, player, Mark.X, null),
                                new JoinGame(game, player, 1),
                                new AbortGame(game, player, null))
                        .map(command -> Commands.storedKey("k", command).fingerprint()))
                .containsExactly(
                        -3018826976603724551L, -6692121713537883636L, 3899306195611066696L, 5264916036740126269L);
    }
}
