package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SplitRolesTest {
    @Test
    void aGameBetweenIdsIsArrangedOnANodeThatAnswersNoRead() throws IOException {
        String player = UUID.randomUUID().toString();
        try (ScriptedServer server = new ScriptedServer()) {
            server.answers(421, "{\"code\":\"wrong-node\",\"detail\":\"No query role.\"}")
                    .answers(201, ScriptedAnswers.game(""));
            Map<String, String> settings = Map.of("NOUGHTS_SERVER", server.address(), "NOUGHTS_ADMIN_TOKEN", "token");

            Outcome.of(settings, new byte[0], "admin", "games", "arrange", player, "computer-expert")
                    .succeeded();

            assertThat(server.seen.get(1).route()).isEqualTo("/api/v1/admin/games");
            assertThat(server.seen.get(1).body()).contains(player, "computer-expert");
        }
    }
}
