package dev.noughts.baselines;

import java.util.UUID;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** One durable INSERT per request, and nothing else: no token, no rules, no views. */
@Profile("bare")
@RestController
final class BareEndpoint {
    private final JdbcTemplate jdbc;

    BareEndpoint(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    record Move(String mark, int square) {}

    record Stored(int version) {}

    @PostMapping("/events/{stream}/{version}")
    Stored insert(@PathVariable UUID stream, @PathVariable int version, @RequestBody Move move) {
        jdbc.update(
                "insert into event (at, stream, version, revision, type, data) values (now(), ?, ?, 1, 'SquareClaimed', ?::json)",
                stream,
                version,
                "{\"mark\":\"" + move.mark() + "\",\"square\":" + move.square() + "}");
        return new Stored(version);
    }
}
