package dev.noughts.compatibility;

import static dev.noughts.compatibility.Today.SERVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.noughts.compatibility.Server.Person;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import released.ApiException;
import released.api.CommandsApi;
import released.api.GamesApi;
import released.model.Game;
import released.model.Move;
import released.model.Status;

/** The released terminal client plays a program generated from the released document. Each takes the first free square. */
class ReleasedPlayersTest {
    private static final String EVERY_SQUARE = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

    private final Set<UUID> played = new HashSet<>();

    @TempDir
    Path folder;

    @Test
    void theyPlayAnArrangedGameWithTheNewSettings() throws ApiException {
        Person typist = SERVER.register("Typist");
        Person program = SERVER.register("Program");
        SERVER.admin("/games", """
                {'X':'%s','O':'%s','tag':'old friends','rule':'exact','opening':[1],'clock':{'seconds':600}}
                """.formatted(typist.id(), program.id()));

        assertThat(play(typist, program)).contains("Typist (X) wins!");
        await().until(() -> SERVER.read("/leaderboard?tag=old+friends")
                .at("/entries/0/player/name")
                .asText()
                .equals("Typist"));
    }

    @Test
    void theyPlayATournament() throws ApiException {
        Person typist = SERVER.register("Pupil");
        JsonNode made = SERVER.admin("/players", "{'externalId':'bot-7','name':'Homework','bot':true}");
        Person bot = new Person(made.get("id").asText(), made.get("token").asText());
        String terms =
                "{'name':'Old cup','games':2,'moveSeconds':600,'players':['%s','%s']}".formatted(typist.id(), bot.id());
        String cup =
                "/tournaments/" + SERVER.admin("/tournaments", terms).get("id").asText();
        SERVER.ask("POST", cup + "/start", Server.ADMIN, "");

        assertThat(play(typist, bot) + play(typist, bot)).contains("Pupil (X) wins!", "Homework (X) wins!");
        await().until(() -> SERVER.read(cup).get("status").asText().equals("finished"));
        assertThat(SERVER.read(cup + "/standings").findValuesAsText("points")).containsExactly("1.0", "1.0");
    }

    /** Plays the game that awaits them, and gives the terminal's screen. */
    private String play(Person typist, Person program) throws ApiException {
        GamesApi games = new GamesApi(ReleasedDocumentTest.clientWith(program.token()));
        CommandsApi commands = new CommandsApi(ReleasedDocumentTest.clientWith(program.token()));
        Game game = await().until(
                        () -> games.listGames(program.id(), Status.PLAYING, null, null)
                                .getGames(),
                        found -> !found.isEmpty() && played.add(found.get(0).getId()))
                .get(0);
        UUID id = game.getId();
        Terminal terminal = new Terminal(Jar.RELEASED_TERMINAL, folder);
        terminal.run(typist.token() + "\n", "account", "--sign-in").succeeded();
        CompletableFuture<Terminal.Outcome> typing = CompletableFuture.supplyAsync(
                () -> terminal.run(EVERY_SQUARE, "play", id.toString()), task -> new Thread(task).start());

        int mine = List.of(
                        game.getPlayers().getX().getId(),
                        game.getPlayers().getO().getId())
                .indexOf(program.id());
        while (game.getResult() == null && !typing.isDone()) {
            int taken = game.getMoves().size();
            game = taken % 2 == mine
                    ? commands.claimSquare(id, new Move().square(taken + 1), null, null)
                    : games.getGame(id, game.getVersion(), 5, null);
        }
        return typing.join().succeeded();
    }
}
