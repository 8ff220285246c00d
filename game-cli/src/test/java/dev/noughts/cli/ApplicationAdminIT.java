package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class ApplicationAdminIT {
    @Test
    void aServiceKeyCreatesPlayersAndArrangesTheirGameUntilItIsRevoked(RealServer server) throws IOException {
        User operator = server.newUser();
        operator.ask("admin", "keys", "add", "class", "--scopes", "everything").failedWith("players, games, results");
        Outcome issued = operator.ask("admin", "keys", "add", "class", "--scopes", "players,games")
                .succeeded();
        assertThat(issued.err()).contains("act as any player");
        assertThat(operator.ask("admin", "keys", "list").out())
                .containsPattern(issued.gameId() + " +class +players,games");
        User teacher = new User(
                operator.home(),
                Map.of(
                        "NOUGHTS_SERVER",
                        server.address,
                        "NOUGHTS_ADMIN_TOKEN",
                        issued.out().strip()),
                operator.started());

        String token = teacher.ask("admin", "players", "add", "Pupil bot", "--external-id", "s-17", "--bot")
                .succeeded()
                .out();
        teacher.ask("admin", "players", "add", "Again", "--external-id", "s-17").failedWith("Pupil bot", "--new-token");
        assertThat(server.newUser()
                        .tell(token.strip(), "account", "--sign-in")
                        .succeeded()
                        .out())
                .contains("Pupil bot");
        assertThat(teacher.ask("admin", "players", "list", "--search", "PUPIL").out())
                .containsPattern("bot +Pupil bot +s-17");
        assertThat(teacher.ask("admin", "players", "list", "--external-id", "s-18")
                        .out())
                .isEqualTo("There are no players.\n");

        String game = teacher.ask(
                        "admin",
                        "games",
                        "arrange",
                        "pupil bot",
                        "computer-expert",
                        "--tag",
                        "week 1",
                        "--size",
                        "4x4x3",
                        "--clock",
                        "1h")
                .succeeded()
                .out()
                .strip();
        teacher.ask("admin", "games", "abort", game).succeeded();
        assertThat(operator.ask("games", "--player", "Pupil bot", "--json").out())
                .contains("week 1", "3600", "\"rows\": 4", "cancelled");
        teacher.ask("admin", "games", "abort", game).failedWith("over");
        teacher.ask("admin", "keys", "list").failedWith("needs the admin token");

        operator.ask("admin", "keys", "revoke", issued.gameId()).succeeded();
        teacher.ask("admin", "players", "list").failedWith("does not accept this admin token");
    }

    @Test
    void aWebhookThatFailsShowsInTheListAndInTheStatus(RealServer server) throws IOException {
        User operator = server.newUser();
        operator.ask("admin", "webhooks", "add", "nowhere").failedWith("url");
        Outcome added = operator.ask("admin", "webhooks", "add", server.address + "/api/v1/no-receiver")
                .succeeded();
        assertThat(added.out()).startsWith("whsec_");

        operator.tell("1/8/7/9", "play", "--name", "Wendy").succeeded();

        await().untilAsserted(() -> assertThat(
                        operator.ask("admin", "webhooks", "list").out())
                .containsPattern(added.gameId() + " +\\S+/no-receiver +[1-9]\\d* +failing: .*404"));
        assertThat(operator.ask("admin", "status").out())
                .containsPattern("no-receiver has \\d+ results? to take, and is failing");
        operator.ask("admin", "webhooks", "resume", added.gameId()).succeeded();
        operator.ask("admin", "webhooks", "remove", added.gameId()).succeeded();
        assertThat(operator.ask("admin", "webhooks", "list").out()).isEqualTo("There are no webhooks.\n");
    }
}
