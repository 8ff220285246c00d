package dev.noughts.cli;

import static dev.noughts.cli.gomocup.UnrulyEngine.DIES;
import static dev.noughts.cli.gomocup.UnrulyEngine.HANGS;
import static dev.noughts.cli.gomocup.UnrulyEngine.IGNORES_END;
import static dev.noughts.cli.gomocup.UnrulyEngine.PLAYS;
import static dev.noughts.cli.gomocup.UnrulyEngine.REFUSES;
import static dev.noughts.cli.gomocup.UnrulyEngine.TAKES_A_TAKEN_SQUARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.cli.gomocup.UnrulyEngine;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.board.Size;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code noughts bot} on the real server, with an engine that misbehaves and with {@code noughts brain}. */
@ExtendWith(RealServer.Shared.class)
class GomocupBotIT {
    private final RealServer server;
    private final UnrulyEngine engine;

    GomocupBotIT(RealServer server, @TempDir Path notes) {
        this.server = server;
        this.engine = new UnrulyEngine(notes);
    }

    @Test
    void aFaultLosesOnlyItsOwnGameAndWhatCannotBePlayedIsDeclined() throws IOException {
        JsonNode host = server.issue("Engine tester", false);
        Program bot = server.newUser()
                .as(server.issue("Unruly", true))
                .start(bot(engine.command(), "--think", "0", "--verbose"));

        String hangs = invite(host, "Unruly", HANGS, Map.of());
        String dies = invite(host, "Unruly", DIES, Map.of());
        String cheats = invite(host, "Unruly", TAKES_A_TAKEN_SQUARE, Map.of("opening", List.of(1, 2)));
        String refuses = invite(host, "Unruly", REFUSES, Map.of());
        String small = invite(host, "Unruly", 3, Map.of("size", Size.CLASSIC));
        bot.once(hangs + ": Resigning. The engine did not move within 3.0 s.");
        bot.once(dies + ": Resigning. The engine exited with status 3.");
        bot.once(cheats + ": Resigning. The engine made an illegal move: 0,0 is taken.");
        bot.once(refuses + ": Declining the invitation. The engine answered START 11 with \"ERROR too wide\".");
        bot.once(small + ": Declining the invitation. A Gomocup engine plays five in a row, not 3.");

        for (String game : List.of(hangs, dies, cheats)) {
            bot.once(game + ": Unruly [bot] (O) resigns. Engine tester (X) wins!");
        }
        for (String game : List.of(refuses, small)) {
            bot.once(game + ": The invitation was declined.");
        }
        engine.leavesNothingRunning();
        assertThat(bot.printed()).contains("[2Jthinking", "Token: none").doesNotContain("\u001b");

        String sound = invite(host, "Unruly", IGNORES_END, Map.of());
        awaitMoves(sound, 1);
        assertThat(engine.running()).isEqualTo(2);
        bot.close();
        assertThat(bot.ended().err()).contains("leaves unfinished games");
        engine.leavesNothingRunning();
        assertThat(server.read("/games/" + sound).get("status").asString()).isEqualTo("playing");
    }

    @Test
    void aGameOutlivesALostNetworkAndAKilledBot() throws IOException {
        JsonNode host = server.issue("Patient tester", false);
        try (var network = new Proxy(server.port())) {
            User owner = server.newUserBehind(network);
            Program first = owner.start(bot(engine.command(), "--name", "Lazarus"));
            first.once("Lazarus [bot] is waiting");
            String game = invite(host, "Lazarus", PLAYS, Map.of("rule", "exact", "clock", Map.of("seconds", 600)));
            awaitMoves(game, 1);

            network.pointAt(Proxy.NOWHERE);
            network.cut();
            first.onceItNotes("Lost the connection");
            post(host, "/games/" + game + "/moves", Map.of("square", 2));
            network.loseReplies(1, (request, reply) -> request.startsWith("POST /api/v1/games"));
            network.pointAt(server.port());
            awaitMoves(game, 3);
            await().until(() -> !network.hasRepliesToLose());

            first.kill();
            engine.leavesNothingRunning();
            post(host, "/games/" + game + "/moves", Map.of("square", 4));
            try (Program second = owner.start(bot(engine.command(), "--name", "lazarus"))) {
                awaitMoves(game, 5);
                assertThat(second.printed()).doesNotContain("is registered");
            }
            assertThat(engine.heard())
                    .containsSubsequence("INFO rule 1", "INFO timeout_match 600000", "BEGIN", "TURN 1,0", "BOARD");
            owner.ask("account").failedWith("You have no player");
        }
    }

    @Test
    void theBrainWinsATournamentInWhichTheOtherEngineDies() throws IOException {
        User organiser = server.newUser();
        String cup = TournamentsIT.create(
                organiser, "Engine cup", "--name", "Arbiter", "--size", DIES + "x" + DIES + "x5", "--games", "2");
        List<String> brain = Program.client("brain");
        Program sound = server.newUser().start(bot(brain, "--name", "Brainy", "--tournament", cup, "--think", "0"));
        Program frail = server.newUser().start(bot(engine.command(), "--name", "Frail", "--tournament", cup));
        sound.once("is in Engine cup");
        frail.once("is in Engine cup");

        organiser.ask("tournament", "start", cup).succeeded();

        assertThat(frail.ended().succeeded().out()).contains("exited with status 3", "Engine cup is over.");
        assertThat(sound.ended().succeeded().out().lines())
                .filteredOn(line -> line.matches(".*resigns. Brainy .* wins!"))
                .hasSize(2);
        engine.leavesNothingRunning();
    }

    @Test
    void theBrainBeatsTheRandomLevelAndTheBotEndsWithItsGame() throws IOException {
        String[] command =
                bot(Program.client("brain"), "--name=Sparring", "--level=random", "--size=12x15x5", "--think=0.1");

        assertThat(server.newUser().ask(command).succeeded().out()).endsWith("Sparring [bot] (X) wins!\n");
    }

    @Test
    void nobodyIsRegisteredForWhatCannotBePlayedAndNoPersonLendsTheirAccount() throws IOException {
        User owner = server.newUser();
        String cup = TournamentsIT.create(owner, "Small cup", "--name", "Flesh and blood");

        owner.ask(bot(List.of("./absent"), "--name", "Unborn")).failedWith("./absent", "no such file");
        owner.ask(bot(List.of("true"), "--name", "Unborn")).failedWith("exited with status 0");
        owner.ask(bot(engine.command(), "--name", "Unborn", "--tournament", cup))
                .failedWith("five in a row, not 3");
        owner.ask(bot(engine.command(), "--name", "Flesh and blood")).failedWith("is a person's account");

        owner.ask("games", "--player", "Unborn").failedWith("Unborn");
        engine.leavesNothingRunning();
    }

    private static String[] bot(List<String> engine, String... options) {
        return Stream.of(List.of("bot"), List.of(options), List.of("--"), engine)
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    /** The bot is O, and opens. */
    private String invite(JsonNode host, String bot, int width, Map<String, ?> settings) {
        Map<String, Object> body = new HashMap<>(settings);
        body.putAll(Map.of("opponent", Map.of("type", "player", "name", bot), "first", "O"));
        body.computeIfAbsent("size", unset -> new Size(width, width, 5));
        return post(host, "/games", body).get("id").asString();
    }

    private JsonNode post(JsonNode player, String route, Map<String, ?> body) {
        var unseen = OutputStream.nullOutputStream();
        return new Connection(
                        ServerAddress.parse(server.address),
                        Shell.of(Map.of(), InputStream.nullInputStream(), unseen, unseen))
                .send(ApiCall.command(route, body).as(player.get("token").asString()));
    }

    private void awaitMoves(String game, int count) {
        await().until(() -> server.read("/games/" + game).get("moves").size() == count);
    }
}
