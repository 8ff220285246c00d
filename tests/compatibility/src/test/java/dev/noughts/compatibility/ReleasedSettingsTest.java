package dev.noughts.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The settings of 1.0.0's manual, as variables. game-server's own tests give them as flags. */
class ReleasedSettingsTest {
    // Only Linux has more than one loopback address without being asked.
    private static final String ADDRESS = OS.LINUX.isCurrentOs() ? "127.0.0.2" : "127.0.0.1";

    static final Map<String, String> SETTINGS = Map.of(
            "SERVER_ADDRESS", ADDRESS,
            "SPRING_DATASOURCE_HIKARI_MAXIMUM_POOL_SIZE", "7",
            "NOUGHTS_ALLOWED_ORIGINS", "https://one.example,https://two.example",
            "SERVER_FORWARD_HEADERS_STRATEGY", "native",
            "SERVER_TOMCAT_REMOTEIP_INTERNAL_PROXIES", "127\\.0\\.0\\.\\d+|192\\.0\\.2\\.1");

    private final Server server = Today.SERVER;

    @Test
    @EnabledOnOs(OS.LINUX)
    void itListensOnlyAtItsAddress() throws IOException {
        URI address = URI.create(server.address());

        assertThat(address.getHost()).isEqualTo(ADDRESS);
        // This would find the port in use if the server listened at every address.
        new ServerSocket(address.getPort(), 1, InetAddress.getByName("127.0.0.3")).close();
    }

    @Test
    void itOpensTwoConnectionsMoreThanItsPoolHolds() {
        await().until(this::connections, count -> count == 7 + 2);
    }

    @Test
    void onlyTheListedOriginsMayCallIt() {
        assertThat(allowedTo("https://two.example")).isEqualTo("https://two.example");
        assertThat(allowedTo("https://three.example")).isEmpty();
    }

    @Test
    void registrationsAreLimitedForTheAddressThatItsProxiesName() {
        assertThat(IntStream.range(0, 2000).anyMatch(attempt -> registerFrom("198.51.100.7") == 429))
                .isTrue();

        assertThat(registerFrom("198.51.100.8")).isEqualTo(409);
        assertThat(IntStream.range(0, 100).anyMatch(attempt -> registerFrom("198.51.100.7, 192.0.2.1") == 429))
                .as("past a listed proxy that is not private")
                .isTrue();
    }

    @Test
    void theMetricsKeepTheirNamesAndTags() {
        String token = server.register("Measured").token();
        String game = server.ask("POST", "/games", token, "").get("id").asText();
        server.ask("POST", "/games/" + game + "/moves?wait=30", token, "{'square':5}");

        await().untilAsserted(() -> assertThat(server.send("GET", "/actuator/prometheus", Server.ADMIN, "")
                        .body())
                .contains(
                        "noughts_commands_seconds_count{command=\"StartGame\",outcome=\"accepted\"} ",
                        "noughts_commands_seconds_bucket{command=\"ClaimSquare\",outcome=\"accepted\",le=\"0.005\"} ",
                        "noughts_projection_lag{name=\"views\"} ",
                        "noughts_projection_lag{name=\"computer\"} ",
                        "noughts_projection_lag{name=\"clocks\"} ",
                        "noughts_projection_stalled{name=\"views\"} 0.0",
                        "noughts_computer_reply_seconds_count ",
                        "noughts_streams_open "));
    }

    private String allowedTo(String origin) {
        return server.send("GET", "/api/v1/games?limit=1", Server.ADMIN, "", "Origin", origin)
                .headers()
                .firstValue("Access-Control-Allow-Origin")
                .orElse("");
    }

    /** The name is taken, so this stores nothing. */
    private int registerFrom(String hops) {
        return server.send("POST", "/api/v1/players", Server.ADMIN, "{\"name\":\"Ada\"}", "X-Forwarded-For", hops)
                .statusCode();
    }

    private int connections() throws SQLException {
        try (Connection own = server.database().connect();
                ResultSet count = own.createStatement().executeQuery("""
                        select count(*) from pg_stat_activity
                        where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()
                        """)) {
            count.next();
            return count.getInt(1);
        }
    }
}
