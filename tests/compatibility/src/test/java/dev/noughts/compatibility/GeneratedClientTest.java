package dev.noughts.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.AdminApi;
import org.openapitools.client.api.CommandsApi;
import org.openapitools.client.api.GamesApi;
import org.openapitools.client.api.LeaderboardsApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.TournamentsApi;
import org.openapitools.client.model.Account;
import org.openapitools.client.model.Frame;
import org.openapitools.client.model.Game;
import org.openapitools.client.model.LinkedPlayer;
import org.openapitools.client.model.Mark;
import org.openapitools.client.model.Move;
import org.openapitools.client.model.NewArrangedGame;
import org.openapitools.client.model.NewGame;
import org.openapitools.client.model.NewPlayer;
import org.openapitools.client.model.NewServiceKey;
import org.openapitools.client.model.NewTournament;
import org.openapitools.client.model.NewWebhook;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.Registration;
import org.openapitools.client.model.ServiceKey;
import org.openapitools.client.model.Status;
import org.openapitools.client.model.TournamentFormat;
import org.openapitools.client.model.TournamentStatus;
import org.openapitools.client.model.Webhook;

/** A client generated from today's OpenAPI document. */
class GeneratedClientTest {
    private final ApiClient client = new ApiClient();

    GeneratedClientTest() {
        client.updateBaseUri(Today.SERVER.address() + "/api/v1");
    }

    @Test
    void aGeneratedClientRegistersBeatsTheComputerReplaysTheGameAndIsRanked() throws ApiException, IOException {
        Account grace = new PlayersApi(client).register(new Registration().name("Grace"));
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + grace.getToken()));
        CommandsApi commands = new CommandsApi(client);

        Game game = commands.startGame("first game", null, new NewGame());
        UUID id = game.getId();
        assertThat(game.getTurn()).isEqualTo(Mark.X);
        assertThat(game.getResult()).isNull();

        for (int square : List.of(1, 8, 7, 9)) {
            Move move = new Move().square(square).expectedVersion(game.getVersion());
            game = commands.claimSquare(id, move, "square " + square, 30);
        }
        assertThat(game.getStatus()).isEqualTo(Status.WON);
        assertThat(game.getBoard()).containsExactly("X.O", "OO.", "XXX");
        assertThat(game.getPlayers().getX().getName()).isEqualTo("Grace");
        assertThat(game.getResult().getWinner()).isEqualTo(Mark.X);

        ApiException refusal = catchThrowableOfType(
                ApiException.class, () -> commands.claimSquare(id, new Move().square(2), null, null));
        Problem problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
        assertThat(problem.getCode()).isEqualTo("game-over");
        assertThat(client.getObjectMapper()
                        .readValue(refusal.getResponseBody().replace("game-over", "a-later-code"), Problem.class)
                        .getCode())
                .isEqualTo("a-later-code");

        List<Frame> frames = new GamesApi(client).getReplay(id).getFrames();
        assertThat(frames).hasSize(9);
        assertThat(frames.get(8).getGame()).isEqualTo(game);
        assertThat(frames.get(8).getEvent().getData().getLine()).containsExactly(7, 8, 9);

        await().untilAsserted(() -> assertThat(new LeaderboardsApi(client)
                        .getLeaderboard(null, null, null, null, null, null, null, null, null, null, null, null, null)
                        .getEntries())
                .map(entry -> tuple(entry.getPlayer().getName(), entry.getWins()))
                .contains(tuple("Grace", 1)));
    }

    @Test
    void anApplicationGetsAKeyArrangesAGameReadsItsResultAndHoldsATournament() throws ApiException {
        AdminApi operator = adminWith(Server.ADMIN);
        ServiceKey key = operator.issueKey(
                new NewServiceKey().name("site").scopes(List.of("players", "games", "results")), null);
        AdminApi site = adminWith(key.getToken());

        LinkedPlayer bot = site.createPlayer(
                new NewPlayer().externalId("user-17").name("Robo").bot(true), null);
        assertThat(site.searchPlayers(null, "user-17", null, null).getPlayers()).containsExactly(bot.token(null));
        Game game = site.arrangeGame(
                new NewArrangedGame().X(bot.getId()).O("computer-classic").tag("week-1"), "once");
        assertThat(game.getArranged()).isTrue();
        long before = operator.getStatus().getHead();
        site.callOffGame(game.getId(), null);

        Game ended = await().until(
                        () -> site.readResults(before, null, 30, null).getResults().stream()
                                .map(result -> result.getGame())
                                .filter(result -> result.getId().equals(game.getId()))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        assertThat(ended.getTag()).isEqualTo("week-1");
        assertThat(ended.getPlayers().getX().getExternalId()).isEqualTo("user-17");
        assertThat(ended.getPlayers().getX().getBot()).isTrue();

        UUID cup = site.arrangeTournament(
                        new NewTournament()
                                .name("Cup")
                                .format(TournamentFormat.ROUND_ROBIN)
                                .players(List.of(bot.getId()))
                                .computers(List.of("classic")),
                        null)
                .getId();
        TournamentsApi tournaments = new TournamentsApi(client);
        assertThat(tournaments.startTournament(cup, null, null).getRounds()).isEqualTo(1);
        tournaments.removeEntrant(cup, bot.getId(), null);
        await().until(() -> tournaments.getTournament(cup, null, null).getStatus() == TournamentStatus.FINISHED);
        assertThat(tournaments.getStandings(cup, null, null, null).getEntries())
                .map(entry -> tuple(entry.getPlayer().getId(), entry.getPoints()))
                .containsExactly(tuple("computer-classic", 1.0), tuple(bot.getId(), 0.0));
        assertThat(tournaments.getTournamentEvents(cup, null).getEvents())
                .map(event -> event.getData().getExit())
                .contains("removed");

        Webhook webhook = operator.addWebhook(new NewWebhook().url(client.getBaseUri() + "/no-receiver"), null);
        assertThat(webhook.getSecret()).startsWith("whsec_");
        assertThat(operator.listWebhooks().getWebhooks())
                .map(Webhook::getId)
                .contains(operator.resumeWebhook(webhook.getId()).getId());
        operator.removeWebhook(webhook.getId());
        operator.revokeKey(key.getId());
        assertThat(operator.listKeys().getKeys()).map(ServiceKey::getId).doesNotContain(key.getId());
    }

    private AdminApi adminWith(String token) {
        return new AdminApi(
                client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token)));
    }
}
