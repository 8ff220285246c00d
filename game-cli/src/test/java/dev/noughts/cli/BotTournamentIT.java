package dev.noughts.cli;

import static dev.noughts.cli.User.EXAMPLE_BOT;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A teacher at the terminal, and a process of examples/bot.py for each pupil, as in docs/a-class-tournament.md. */
@ExtendWith(RealServer.Shared.class)
class BotTournamentIT {
    private static final String ABSENT = "Absent bot";
    private static final String CRASHING = "Crashing bot";
    private static final List<String> SOUND =
            IntStream.rangeClosed(1, 10).mapToObj(n -> "Class bot " + n).toList();

    @TempDir
    Path folder;

    /**
     * Every round waits for the absent bot's clock, so that is the shortest there is. On a busy machine any bot can lose
     * a game to it, so no winner is taken for granted.
     */
    @Test
    @Tag("slow")
    void twelveFinishARoundRobinThoughOneNeverComesAndOneCrashes(RealServer server) throws IOException {
        User teacher = server.newUser();
        String id = TournamentsIT.create(teacher, "Class cup", "--name", "Ms Frizzle", "--clock", "2");
        String link = server.address + "/tournaments/" + id;
        Path list = Files.write(
                folder.resolve("class.csv"),
                Stream.concat(Stream.of("Name", ABSENT, CRASHING), SOUND.stream())
                        .toList());
        teacher.ask("tournament", "enrol", id, list.toString(), "--bots").succeeded();
        Program crashing = pupil(server, CRASHING).startBot(crashingIf("game['round'] >= 6"), "--tournament", link);
        List<Program> sound = new ArrayList<>();
        for (String name : SOUND) {
            sound.add(pupil(server, name).startBot(EXAMPLE_BOT, "--tournament", link));
        }
        crashing.once("is in Class cup");
        sound.forEach(bot -> bot.once("is in Class cup"));

        teacher.ask("tournament", "start", id).succeeded();

        assertThat(crashing.ended().err()).contains("ZeroDivisionError");
        assertThat(crashing.printed()).contains("is over: ");
        assertThat(sound)
                .allSatisfy(bot -> assertThat(bot.ended().succeeded().out())
                        .containsPattern("is over: (line|full-board)")
                        .endsWith("Class cup is over. The standings are at " + link + "\n"));
        List<JsonNode> pairings = server.read("/tournaments/" + id + "/pairings?limit=100")
                .get("pairings")
                .valueStream()
                .toList();
        assertThat(pairings)
                .hasSize(66)
                .allSatisfy(
                        pairing -> assertThat(pairing.get("result").asString()).isIn("X", "O", "tie"))
                .extracting(pairing -> Set.of(pairing.get("X"), pairing.get("O")))
                .doesNotHaveDuplicates();
        List<String[]> table = rows(
                teacher.ask("tournament", "standings", id, "--csv").succeeded().out(),
                "rank,name,id,points,tieBreak,wins,ties,losses");
        assertThat(table).hasSize(12).allSatisfy(row -> {
            int wins = Integer.parseInt(row[5]);
            int ties = Integer.parseInt(row[6]);
            assertThat(wins + ties + Integer.parseInt(row[7])).isEqualTo(11);
            assertThat(Double.parseDouble(row[3])).isEqualTo(wins + ties / 2.0);
        });
        assertThat(table.stream().mapToDouble(row -> Double.parseDouble(row[3])).sum())
                .isEqualTo(66);
        Map<String, String> names = table.stream().collect(toMap(row -> row[2], row -> row[1]));
        assertThat(pairings)
                .as("the games that a missing bot had to open")
                .filteredOn(pairing -> {
                    String opener = names.get(pairing.get("X").asString());
                    return ABSENT.equals(opener)
                            || (CRASHING.equals(opener) && pairing.get("round").asInt() >= 6);
                })
                .hasSizeGreaterThan(5)
                .allSatisfy(
                        pairing -> assertThat(pairing.get("result").asString()).isEqualTo("O"));
    }

    @Test
    @Tag("slow")
    void itJoinsByItselfAndCarriesOnAfterACrashAndALostNetwork(RealServer server) throws IOException {
        User teacher = server.newUser();
        String id = TournamentsIT.create(
                teacher, "Rough cup", "--name", "Mr Keating", "--clock", "600", "--computers", "classic");
        try (var network = new Proxy(server.port())) {
            User pupil = server.newUserBehind(network);
            String link = "http://127.0.0.1:" + network.port() + "/tournaments/" + id;
            Program first = pupil.startBot(crashingIf("len(game['moves']) >= 2"), "Phoenix", "--tournament", link);
            first.once("Phoenix is in Rough cup");
            teacher.ask("tournament", "start", id).succeeded();
            assertThat(first.ended().err()).contains("ZeroDivisionError");

            network.pointAt(Proxy.NOWHERE);
            Program second = pupil.startBot(EXAMPLE_BOT, "Phoenix", "--tournament", link);
            second.onceItNotes("Trying again");
            network.loseReplies(1, (request, reply) -> request.startsWith("POST /api/v1/games"));
            network.pointAt(server.port());

            assertThat(second.ended().succeeded().out()).contains("Rough cup is over.");
            assertThat(network.hasRepliesToLose()).isFalse();
        }
    }

    @Test
    void itEndsWhenItIsRemovedOrTheTournamentIsCancelled(RealServer server) throws IOException {
        User teacher = server.newUser();
        String id = TournamentsIT.create(teacher, "Short cup", "--name", "Miss Honey");
        User pupil = server.newUser();
        Program removed = pupil.startExampleBot("Unwanted", "--tournament", id);
        Program waiting = pupil.startExampleBot("Patient", "--tournament", id);
        removed.once("is in Short cup");
        waiting.once("is in Short cup");

        teacher.ask("tournament", "remove", id, "Unwanted").succeeded();
        assertThat(removed.ended().succeeded().out()).endsWith("Unwanted is no longer in Short cup.\n");
        Outcome again = pupil.startExampleBot("Unwanted", "--tournament", id).ended();
        teacher.ask("tournament", "cancel", id).succeeded();

        assertThat(again.exitCode()).isOne();
        assertThat(again.err()).contains("removed you").doesNotContain("Traceback");
        assertThat(waiting.ended().succeeded().out()).endsWith("Short cup was cancelled.\n");
    }

    /** With the token that the teacher has handed them. */
    private User pupil(RealServer server, String name) throws IOException {
        String[] row = rows(Files.readString(folder.resolve("class-tokens.csv")), "name,token").stream()
                .filter(cells -> cells[0].equals(name))
                .findFirst()
                .orElseThrow();
        return server.newUser().with("NOUGHTS_TOKEN", row[1]);
    }

    private static List<String[]> rows(String csv, String header) {
        assertThat(csv.lines().findFirst().orElseThrow()).endsWith(header);
        return csv.lines().skip(1).map(row -> row.split(",", -1)).toList();
    }

    /** A pupil's copy of the bot, with a bug in its strategy. */
    private Path crashingIf(String condition) throws IOException {
        String choice = "    return min(free, key=distance)";
        String source = Files.readString(EXAMPLE_BOT);
        assertThat(source).contains(choice);
        return Files.writeString(
                folder.resolve("buggy.py"), source.replace(choice, "    if " + condition + ": 1 / 0\n" + choice));
    }
}
