package dev.noughts.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class TournamentsIT {
    @Test
    void aClassIsCheckedWholeAndAnInterruptedRunIsFinishedByTheNext(RealServer server) throws IOException {
        server.issue("Taken Tom", false);
        try (Proxy proxy = new Proxy(server.port())) {
            User teacher = server.newUserBehind(proxy);
            String id = create(teacher, "7b", "--name", "Ms Lee");
            Path list = teacher.home().resolve("7b.csv");
            Path tokens = teacher.home().resolve("7b-tokens.csv");
            String[] enrol = {"tournament", "enrol", id, list.toString(), "--bots"};

            Files.writeString(list, "Name\nZoë 7b\nZOË 7b\ntaken tom\n" + "x".repeat(33));
            Outcome refused = teacher.ask(enrol);
            assertThat(refused.exitCode()).isEqualTo(1);
            assertThat(refused.err())
                    .containsSubsequence("Line 3", "Line 2 has", "Line 4", "has that name", "Line 5", "too long");
            assertThat(tokens).doesNotExist();
            teacher.ask("games", "--player", "Zoë 7b").failedWith("Zoë 7b");

            Files.writeString(list, "Name\nZoë 7b\n=Al 7b\n");
            proxy.loseReplies(1000, (request, reply) -> reply.contains("=Al 7b") && request.startsWith("POST"));
            Program interrupted = teacher.start(enrol);
            interrupted.onceItNotes("Lost the connection");
            interrupted.kill();
            String saved = Files.readString(tokens);
            proxy.loseReplies(0, (request, reply) -> false);

            assertThat(teacher.ask(enrol).succeeded().out()).contains("Made 0 bots and entered 1");
            assertThat(Files.readString(tokens))
                    .isEqualTo(saved)
                    .matches("\uFEFFname,token\r\nZoë 7b,\\w{64}\r\n'=Al 7b,\\w{64}\r\n");
            User pupil = server.newUser().with("NOUGHTS_TOKEN", saved.strip().replaceFirst("(?s).*,", ""));
            assertThat(pupil.ask("tournament", "withdraw", id).succeeded().out())
                    .contains("=Al 7b [bot] has left");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPersonIsTakenFromGameToGameWhileAFollowerLosesTheConnection(RealServer server) throws IOException {
        User host = server.newUser();
        String id = create(host, "Cup", "--name", "Hosta", "--computers", "expert", "--games", "2");
        String link = server.address + "/tournaments/" + id;
        try (Proxy proxy = new Proxy(server.port())) {
            Program follower = server.newUserBehind(proxy).start("tournament", "follow", id);
            follower.once("Waiting for the start");
            Program player = server.newUser().startInTerminal("tournament", "play", link, "--name", "Ulla");
            follower.once("Ulla joins.");
            proxy.pointAt(Proxy.NOWHERE);
            proxy.cut();
            follower.onceItNotes("Lost the connection");

            host.ask("tournament", "start", link).succeeded();
            player.once("your move");
            player.type("resign\r").once("Ties: 0.");
            await().until(() -> player.printed().matches("(?s).*Ties: 0.*your move.*"));
            player.type("resign\r");
            proxy.pointAt(server.port());

            assertThat(player.ended().succeeded().out())
                    .containsSubsequence("Round 1 of 1", "resigns", "Round 1 of 1", "resigns", "is finished", "<- you")
                    .doesNotContain("Play again?", "Type switch");
            assertThat(follower.ended().succeeded().out())
                    .containsSubsequence("Round 1 of 1", "(expert) beats Ulla.", "(expert) beats Ulla.", "is finished")
                    .containsPattern("1 +Computer \\(expert\\) +2.0 +0.00 +2 +0 +0");
        }
        assertThat(host.ask("tournament", "standings", id, "--csv").succeeded().out())
                .contains("\n2,Ulla,");
    }

    @Test
    void anOperatorRunsOneAndAForfeitIsCalledThat(RealServer server) throws IOException {
        User operator = server.newUser();
        User vito = server.newUser().as(server.issue("Vito", false));
        User wilma = server.newUser().as(server.issue("Wilma", false));
        String id = create(operator, "Duel", "--players", "Vito,Wilma");
        operator.ask("tournament", "start", id).succeeded();
        String game = await().until(
                        () -> wilma.ask("games"), games -> games.out().contains("(tournament)"))
                .gameId();

        operator.ask("tournament", "remove", id, "vito").succeeded();

        vito.ask("tournament", "play", id).failedWith("Vito is out of this tournament");
        assertThat(wilma.ask("tournament", "follow", id).succeeded().out()).contains("Wilma beats Vito by forfeit.");
        assertThat(wilma.ask("replay", game).succeeded().out())
                .containsSubsequence("round 1 of a tournament", "is out of the tournament, and forfeits.")
                .doesNotContain("resigns");
        await().until(() -> wilma.ask("games").out().contains("won by forfeit"));
    }

    @Test
    void theAdminTokenIsUsedOnlyWhenAskedForAndNeverWhereOnlyALinkPoints(RealServer server) throws IOException {
        String id = create(server.newUser(), "Mine", "--name", "Xena");
        User other = server.newUser();

        other.ask("tournament", "cancel", id).failedWith("Only its organiser, Xena");
        other.with("NOUGHTS_SERVER", "")
                .ask("tournament", "cancel", server.address + "/tournaments/" + id, "--admin")
                .failedWith("goes only to the server that --server");
        other.ask("tournament", "cancel", id, "--admin").succeeded();
    }

    @Test
    void anOrganiserWhoIsNotTheUsualPlayerNeedNotBeNamedAgain(RealServer server) throws IOException {
        User user = server.newUser();
        create(user, "First", "--name", "Yan");
        String id = create(user, "Second", "--name", "Mr Yan");

        user.ask("tournament", "cancel", id, "--name", "Yan").failedWith("Only its organiser, Mr Yan");
        assertThat(user.ask("tournament", "cancel", id).succeeded().out()).contains("Cancelled Second.");
    }

    static String create(User organiser, String... arguments) {
        String[] command = Stream.concat(Stream.of("tournament", "create"), Stream.of(arguments))
                .toArray(String[]::new);
        return organiser.ask(command).succeeded().out().strip();
    }
}
