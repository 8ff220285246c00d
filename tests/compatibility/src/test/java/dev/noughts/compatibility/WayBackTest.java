package dev.noughts.compatibility;

import static dev.noughts.compatibility.Server.ADMIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.noughts.compatibility.Server.Person;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds docs/upgrading.md to the released server: up to which point it can have its store back, and how to tell. */
class WayBackTest {
    private final TestDatabase database = TestDatabase.create();
    private final Pattern noWayBack = searchOfTheManual();

    WayBackTest() throws IOException {}

    @Test
    void theReleaseTakesItsStoreBackUntilTheLogHasAnEventThatItDoesNotKnow() throws IOException, SQLException {
        run(Files.readString(Today.STORES.resolve("1.0.0/database.sql")));
        Person grace;
        String export;
        try (Server today = Server.start(Jar.SERVER, database, Map.of())) {
            grace = today.register("Grace");
            beatTheComputer(today, grace);
            useWhatStaysOutsideTheLog(today, grace);
            export = exportOf(today);
        }
        assertThat(export).doesNotContainPattern(noWayBack);

        try (Server released = Server.start(Jar.RELEASED_SERVER, database, Map.of())) {
            String game = beatTheComputer(released, grace);
            assertThat(released.read("/players/" + grace.id()).get("wins").asInt())
                    .isEqualTo(2);
            // It takes a bot for a person, and would miss it on the boards.
            rebuild(released);
            assertThat(released.admin("/audit", "").get("mismatches")).isEmpty();

            try (Server today = Server.start(Jar.SERVER, database, Map.of())) {
                assertThat(exportOf(today).lines())
                        .as("what the release does not know has been kept")
                        .containsAll(export.lines()
                                .filter(line -> line.matches(".*\"type\":\"(player|service-key|block|action)\".*"))
                                .toList());
                useEachFeatureOfTheLog(today, released, grace, game);
            }

            assertThat(released.send("GET", "/api/v1/games", ADMIN, "").statusCode())
                    .isGreaterThanOrEqualTo(400);
            released.admin("/rebuild", "");
            await().until(() ->
                    released.read("/admin/status").at("/rebuild/error").asText().contains("unknown to this release"));

            // Nor is an export a way back, even one from before that point.
            run("truncate event, player");
            assertThat(released.send("POST", "/api/v1/admin/import", ADMIN, export)
                            .body())
                    .contains("invalid-request", "version");
        }
    }

    private static void useWhatStaysOutsideTheLog(Server today, Person player) {
        today.admin("/keys", "{'name':'site','scopes':['results']}");
        JsonNode bot = today.admin("/players", "{'externalId':'user-17','name':'Robo','bot':true}");
        beatTheComputer(
                today, new Person(bot.get("id").asText(), bot.get("token").asText()));
        today.ask("PUT", "/me/blocks/" + bot.get("id").asText(), player.token(), "");
        today.ask("POST", "/games", player.token(), "{'opponent':{'type':'anyone'},'size':'4x4x4','attended':true}");
    }

    private void useEachFeatureOfTheLog(Server today, Server released, Person player, String finished) {
        for (String request : new String[] {
            "/games {'rule':'exact'}",
            "/games {'clock':{'seconds':600}}",
            "/games {'opening':[1,2]}",
            "/games {'opponent':{'level':'easy'}}",
            "/admin/games {'X':'" + player.id() + "','O':'computer-classic'}",
            "/tournaments {'name':'Cup'}",
            "/admin/seasons {'name':'Spring'}",
            "/admin/games/" + finished + "/void {'reason':'Trial'}",
            "/admin/players/" + player.id() + "/ban {'reason':'Trial'}"
        }) {
            long head = today.read("/admin/status").get("head").asLong();
            String[] parts = request.split(" ", 2);
            today.ask("POST", parts[0], request.startsWith("/admin") ? ADMIN : player.token(), parts[1]);

            // The recorded store's games expire meanwhile, so the next event may be another.
            long position = exportOf(today)
                    .lines()
                    .filter(noWayBack.asPredicate())
                    .mapToLong(line -> Server.json(line).get("position").asLong())
                    .max()
                    .orElse(0);
            assertThat(position).as(request).isGreaterThan(head);
            assertThat(released.send("GET", "/api/v1/admin/events?after=" + (position - 1), ADMIN, "")
                            .statusCode())
                    .as(request)
                    .isEqualTo(500);
        }
    }

    private static String beatTheComputer(Server server, Person player) {
        String game = server.ask("POST", "/games", player.token(), "").get("id").asText();
        for (int square : new int[] {1, 8, 7, 9}) {
            server.ask("POST", "/games/" + game + "/moves?wait=30", player.token(), "{'square':" + square + "}");
        }
        return game;
    }

    private void run(String sql) throws SQLException {
        try (Connection connection = database.connect()) {
            connection.createStatement().execute(sql);
        }
    }

    private static void rebuild(Server server) {
        server.admin("/rebuild", "");
        await().until(() ->
                server.read("/admin/status").at("/rebuild/state").asText().equals("idle"));
    }

    private static String exportOf(Server server) {
        HttpResponse<String> export = server.send("GET", "/api/v1/admin/export", ADMIN, "");
        assertThat(export.statusCode()).isEqualTo(200);
        return export.body();
    }

    private static Pattern searchOfTheManual() throws IOException {
        Matcher command =
                Pattern.compile("grep -cE '(.*)'").matcher(Files.readString(Jar.ROOT.resolve("docs/upgrading.md")));
        assertThat(command.find()).isTrue();
        return Pattern.compile(command.group(1));
    }
}
