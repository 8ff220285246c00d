package dev.noughts.faults.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Three nodes: one with the right time, one a minute ahead and one a minute behind. */
class WrongClockTest {
    private static final List<Duration> AHEAD = List.of(Duration.ZERO, Duration.ofMinutes(1), Duration.ofMinutes(-1));
    private static final int CLOCK_SECONDS = 8;

    // A node learns the shared time over a connection, so it can be off by the time that takes.
    private static final Duration MARGIN = Duration.ofSeconds(1);

    /** The earliest and the latest that the deadline can be, by the test's own clock. */
    private record Game(String id, Instant earliest, Instant latest) {}

    @Test
    void aClockRunsOutAtTheRightTimeWhicheverNodeTookTheMove() throws IOException {
        try (Cluster cluster = Cluster.withClocksAhead("wrong-clock", AHEAD)) {
            Players players = new Players(cluster);
            players.againstTheComputer();
            // The grace after a start would hide an early timeout.
            Patience.until(
                    "no outage is recent",
                    () -> cluster.database().number("select extract(epoch from alive_at - since)::int from uptime")
                            > CLOCK_SECONDS);
            List<Game> running = new ArrayList<>();
            for (Node node : cluster.nodes()) {
                assertThat(dateHeaderOf(node)).isCloseTo(Instant.now(), within(Duration.ofSeconds(29)));
                String id = players.on(node).againstEachOther(CLOCK_SECONDS, 1);
                Instant earliest = Instant.now().plusSeconds(CLOCK_SECONDS).minus(MARGIN);
                assertThat(Players.sendTo(node, Players.move(players.bob, id, 2))
                                .status())
                        .isEqualTo(200);
                running.add(new Game(
                        id, earliest, Instant.now().plusSeconds(CLOCK_SECONDS).plus(MARGIN)));
            }

            Stopwatch time = new Stopwatch();
            Patience.until("every clock has run out", () -> {
                running.removeIf(game -> hasRunOut(players.game(game.id()), game));
                return running.isEmpty();
            });
            time.print("until clocks of " + CLOCK_SECONDS + " s had run out, among nodes a minute apart");

            cluster.takeDatabaseAway();
            for (Node node : cluster.nodes()) {
                Patience.until(
                        "it has logged the outage",
                        () -> node.log().stream().anyMatch(line -> line.contains(" failed: ")));
                assertThat(ownTimeOfLastLine(node))
                        .isCloseTo(
                                Instant.now().plus(AHEAD.get(cluster.nodes().indexOf(node))),
                                within(Duration.ofSeconds(29)));
            }
            cluster.bringDatabaseBack();
        }
    }

    // It shows that libfaketime is at work.
    private static Instant ownTimeOfLastLine(Node node) {
        return node.log().stream()
                .filter(line -> line.matches("\\d{4}-.*"))
                .map(line -> OffsetDateTime.parse(line.substring(0, line.indexOf(' ')))
                        .toInstant())
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static boolean hasRunOut(JsonNode seen, Game game) {
        if (!seen.hasNonNull("result")) {
            assertThat(Instant.parse(seen.get("deadline").asString())).isBetween(game.earliest(), game.latest());
            return false;
        }
        assertThat(seen.at("/result/reason").asString()).isEqualTo("timeout");
        assertThat(Instant.now()).isAfter(game.earliest());
        return true;
    }

    // The page counts down by it.
    private static Instant dateHeaderOf(Node node) throws IOException {
        return Instant.ofEpochMilli(Http.open(node.front().port(), Call.get("/leaderboard"), Patience.LIMIT)
                .getDate());
    }
}
