package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.log.sql.Snapshots;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes the whole store as of one moment, a record a line, in constant memory. PostgreSQL makes the JSON. */
@Component
final class Export {
    static final String FORMAT = "noughts-export";
    static final int VERSION = 1;

    private static final int ROWS_AT_A_TIME = 2000;
    private static final List<String> SECTIONS = List.of("""
            select 'player' as type, p.id, p.host, case when p.host is null or h.name is not null then p.name end as name,
                   encode(p.token_hash, 'hex') as "tokenHash"
            from player p left join player h on h.id = p.host order by p.id
            """, """
            select 'event' as type, position, stream as "gameId", version, type as event, revision,
                   to_char(at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as at, data
            from event order by position
            """, """
            select 'key' as type, id, fingerprint::text, stream as "gameId" from request_key
            """);

    private final JdbcClient jdbc;
    private final Snapshots snapshots;

    Export(JdbcClient jdbc, Snapshots snapshots) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
    }

    void writeTo(OutputStream out) {
        snapshots.within(List.of(), () -> {
            Counts counts = Counts.inStore(jdbc);
            String totals =
                    "\"players\":" + counts.players() + ",\"events\":" + counts.events() + ",\"keys\":" + counts.keys();
            line(out, "{\"format\":\"" + FORMAT + "\",\"version\":" + VERSION + "," + totals + "}");
            for (String section : SECTIONS) {
                jdbc.sql("select row_to_json(r) from (" + section + ") r")
                        .withFetchSize(ROWS_AT_A_TIME)
                        .query(row -> {
                            line(out, row.getString(1));
                        });
            }
            line(out, "{\"type\":\"end\"," + totals + "}");
            return counts;
        });
    }

    private static void line(OutputStream out, String json) {
        try {
            out.write((json.replace('\n', ' ') + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
