package dev.noughts.server.games;

import static dev.noughts.server.support.Answer.beforeRating;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import tools.jackson.databind.JsonNode;

class AnyCommandsTest {
    private final Service service = Service.shared();
    private final List<Client> players = List.of(service.player(), service.player(), service.player());

    record Step(int player, String command, int square) {}

    @Property(tries = 30, seed = "20261225", shrinking = ShrinkingMode.OFF)
    void anyMixOfLegalAndIllegalCommandsLeavesTheViewEqualToTheReplay(
            @ForAll("opponents") String opponent, @ForAll("steps") List<Step> steps) {
        Client host = players.get(0);
        Answer game = host.post(
                        "/games",
                        "{'opponent':" + opponent.replace("NAME", players.get(1).name()) + "}")
                .expect(201);
        String path = "/games/" + game.id();

        for (Step step : steps) {
            Answer answer = players.get(step.player())
                    .post(
                            path + "/" + step.command(),
                            step.command().equals("moves") ? Map.of("square", step.square()) : Map.of());
            assertThat(answer.status()).as(answer.body()).isIn(200, 403, 409, 422);
            if (answer.status() == 200) {
                assertThat(answer.number("/version")).isGreaterThan(game.number("/version"));
                game = answer;
            }
        }

        if (!opponent.contains("computer")) {
            assertThat(beforeRating(host.game(game.id()).json()))
                    .as("refusals changed nothing")
                    .isEqualTo(game.json());
        }
        await().pollDelay(Duration.ZERO).untilAsserted(() -> {
            JsonNode frames = host.get(path + "/replay").at("/frames");
            // A list is read from the projected rows alone.
            assertThat(host.get("/games?limit=1&player=" + host.id()).at("/games/0"))
                    .isEqualTo(frames.get(frames.size() - 1).get("game"));
        });
    }

    @Provide
    Arbitrary<String> opponents() {
        return Arbitraries.of(
                "{'type':'link'}",
                "{'type':'player','name':'NAME'}",
                "{'type':'guest','name':'G'}",
                "{'type':'computer','level':'random'}");
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        Arbitrary<String> commands = Arbitraries.integers()
                .between(0, 49)
                .withDistribution(RandomDistribution.uniform())
                .map(n -> n == 49 ? "resign" : n == 48 ? "abort" : n >= 40 ? "join" : "moves");
        return Combinators.combine(
                        Arbitraries.of(0, 0, 1, 1, 2), commands, Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
                .as(Step::new)
                .list()
                .ofSize(40);
    }
}
