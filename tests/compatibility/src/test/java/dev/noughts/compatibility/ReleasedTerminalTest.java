package dev.noughts.compatibility;

import static dev.noughts.compatibility.Today.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The last release's terminal client against today's server. {@link ReleasedPlayersTest} has it play. */
class ReleasedTerminalTest {
    private final Path folder;
    private final Terminal released;

    ReleasedTerminalTest(@TempDir Path folder) {
        this.folder = folder;
        released = new Terminal(Jar.RELEASED_TERMINAL, folder);
    }

    @Test
    void itListsEveryGame() {
        List<String> games = Today.recordedGames().stream()
                .map(game -> game.get("id").asText())
                .toList();

        assertThat(released.show("games", "--all", "--limit", "200")).contains(games);
    }

    @Test
    void nobodyElseIsToldLessOfAGame() {
        JsonNode tooLong = Today.recordedGames().stream()
                .filter(ReleasedTerminalTest::wentOnAfterALine)
                .findFirst()
                .orElseThrow();
        String listed = new Terminal(Jar.TERMINAL, folder).show("games", "--all", "--limit", "200", "--json");

        assertThat(tooLong.get("moves")).hasSize(8);
        assertThat(Server.json(listed).get("games")).contains(tooLong);
    }

    static Stream<Named<JsonNode>> finishedGamesOfANewKind() {
        return Today.recordedGames().stream()
                .filter(game -> game.hasNonNull("result"))
                .filter(game -> game.get("arranged").asBoolean()
                        || game.get("voided").asBoolean()
                        || game.get("rule").asText().equals("exact")
                        || game.hasNonNull("clock")
                        || !game.get("opening").isEmpty()
                        || game.get("players").toString().matches(".*computer-(easy|medium|hard).*"))
                .map(game -> Named.of(game.get("id").asText(), game));
    }

    @ParameterizedTest
    @MethodSource("finishedGamesOfANewKind")
    void itReplaysAllThatItsRulesDoNotForbid(JsonNode game) {
        Terminal.Outcome replay = released.run("", "replay", game.get("id").asText());

        objectionTo(game)
                .ifPresentOrElse(
                        objection -> assertThat(replay.screen()).contains("is wrong.", objection),
                        () -> assertThat(replay.succeeded()).containsPattern("wins!|a tie|no result"));
    }

    /** These are the limits that docs/upgrading.md states. */
    private static Optional<String> objectionTo(JsonNode game) {
        boolean bothMoved = game.get("moves").size() >= 2;
        if (wentOnAfterALine(game)) {
            return Optional.of("so that win must follow");
        }
        if (game.at("/result/reason").asText().equals("timeout") && !bothMoved) {
            return Optional.of("could not win on time");
        }
        boolean abortedLate = game.get("status").asText().equals("aborted") && bothMoved;
        return abortedLate ? Optional.of("could not be aborted") : Optional.empty();
    }

    private static boolean wentOnAfterALine(JsonNode game) {
        return game.get("tag").asText().equals("overline");
    }

    @Test
    void itWatchesAClockRunOut() {
        String terms = "{'X':'%s','O':'computer-hard','opening':[5,1],'clock':{'seconds':2}}"
                .formatted(SERVER.register("Sleeper").id());

        assertThat(released.show(
                        "watch", SERVER.admin("/games", terms).get("id").asText()))
                .contains("Sleeper (X) ran out of time. Computer (hard) (O) wins!");
    }

    @Test
    void itShowsBoardsAndProfiles() {
        assertThat(released.show("leaderboard")).contains("Ada", "Zoë").doesNotContain("Robo", "Banned");
        assertThat(released.show("leaderboard", "--week", "2026-W52")).contains("Ada");
        assertThat(released.show("leaderboard", "--rating")).contains("Ada");
        assertThat(released.show("admin", "player", "Ada"))
                .contains("Rating on 3x3x3")
                .doesNotContain("5x5x3");
        assertThat(released.show("admin", "player", "Hal")).contains("lost 1. Not ranked yet.");
    }

    @Test
    void itOperatesTheServer() {
        Path export = folder.resolve("export.ndjson");

        assertThat(released.show("admin", "status")).contains("views", "tournaments");
        assertThat(released.show("admin", "audit")).contains("Mismatches: none");
        assertThat(released.show("admin", "export", export.toString())).contains("Exported");
        assertThat(export).content().contains("\"type\":\"service-key\"");
    }

    @Test
    void itBeatsTheComputerAndTodaysClientFindsItsPlayer() {
        assertThat(released.run("1\n8\n7\n9\nn\n", "play", "--name", "Old hand").succeeded())
                .contains("Old hand (X) wins!");

        assertThat(new Terminal(Jar.TERMINAL, folder).show("account")).contains("Old hand", "Won 1");
    }
}
