package dev.noughts.compatibility;

import static dev.noughts.compatibility.Today.SERVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import released.ApiClient;
import released.ApiException;
import released.api.AdminApi;
import released.api.AnalysisApi;
import released.api.CommandsApi;
import released.api.GamesApi;
import released.api.LeaderboardsApi;
import released.api.PlayersApi;
import released.model.Account;
import released.model.Game;
import released.model.LogEvent;
import released.model.Move;
import released.model.NewGame;
import released.model.Problem;
import released.model.Registration;
import released.model.Status;

/** A client generated from the last release's OpenAPI document. It throws at any value that its lists lack. */
class ReleasedDocumentTest {
    private final ApiClient admin = clientWith(Server.ADMIN);

    static ApiClient clientWith(String token) {
        ApiClient client = new ApiClient();
        client.updateBaseUri(SERVER.address() + "/api/v1");
        return client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }

    @Test
    void itListsAndReplaysEveryGameAndShowsEachOfTheirPlayers() throws ApiException {
        GamesApi games = new GamesApi(admin);
        List<UUID> listed = games.listGames(null, null, 200, null).getGames().stream()
                .map(Game::getId)
                .toList();

        assertThat(Today.recordedGames()).isNotEmpty().allSatisfy(recorded -> {
            UUID id = UUID.fromString(recorded.get("id").asText());
            Game game = games.getGame(id, null, null, recorded.get("version").asInt());
            assertThat(listed).contains(id);
            assertThat(game.getStatus().getValue())
                    .isEqualTo(recorded.get("status").asText());
            assertThat(games.getEvents(id, null).getEvents()).hasSizeGreaterThanOrEqualTo(game.getVersion());
            assertThat(games.getReplay(id).getFrames()).hasSizeGreaterThanOrEqualTo(game.getVersion());
            for (JsonNode player : recorded.get("players").findParents("name")) {
                assertThat(new PlayersApi(admin)
                                .getPlayer(player.get("id").asText())
                                .getName())
                        .isEqualTo(player.get("name").asText());
            }
        });
    }

    @Test
    void itReadsEachBoard() throws ApiException {
        String ada = new PlayersApi(admin).findPlayer("Ada").getId();
        LeaderboardsApi boards = new LeaderboardsApi(admin);

        assertThat(List.of(
                        boards.getLeaderboard(null, null, null, null, ada, null, null),
                        boards.getLeaderboard("2026-W52", null, null, null, null, null, null),
                        boards.getLeaderboard(null, ada, null, null, null, null, null),
                        boards.getLeaderboard(null, null, "rating", "3x3x3", null, null, null)))
                .allSatisfy(board -> assertThat(board.getEntries())
                        .map(entry -> entry.getPlayer().getId())
                        .contains(ada));
    }

    @Test
    void itReadsALogThatHasOnlyGamesEvents() throws ApiException {
        AdminApi operator = new AdminApi(admin);
        List<LogEvent> events = operator.readLog(0L, 200, null).getEvents();

        assertThat(events)
                .hasSize(200)
                .map(LogEvent::getType)
                .containsOnly("GameStarted", "PlayerJoined", "SquareClaimed", "GameWon", "GameDrawn", "GameAborted");
        assertThat(operator.getStatus().getHead()).isGreaterThan(200);
        assertThat(operator.audit().getMismatches()).isEmpty();
    }

    @Test
    void itRegistersBeatsTheComputerAndUnderstandsARefusal() throws ApiException, IOException {
        Account account = new PlayersApi(admin).register(new Registration().name("Old program"));
        CommandsApi commands = new CommandsApi(clientWith(account.getToken()));
        UUID id = commands.startGame("first game", null, new NewGame()).getId();
        for (int square : List.of(1, 8, 7, 9)) {
            commands.claimSquare(id, new Move().square(square), null, 30);
        }

        assertThat(new GamesApi(admin).getGame(id, null, null, null).getStatus())
                .isEqualTo(Status.WON);
        assertThat(new AnalysisApi(admin).reviewGame(id).getMoves()).hasSize(7);
        ApiException refusal = catchThrowableOfType(ApiException.class, () -> commands.resign(id, null, null, null));
        assertThat(admin.getObjectMapper()
                        .readValue(refusal.getResponseBody(), Problem.class)
                        .getCode())
                .isEqualTo(Problem.CodeEnum.GAME_OVER);
    }
}
