package dev.noughts.transfer;

import dev.noughts.log.sql.LongTransactions;
import dev.noughts.transfer.ExportLine.ActionLine;
import dev.noughts.transfer.ExportLine.BlockLine;
import dev.noughts.transfer.ExportLine.End;
import dev.noughts.transfer.ExportLine.EventLine;
import dev.noughts.transfer.ExportLine.Header;
import dev.noughts.transfer.ExportLine.KeyLine;
import dev.noughts.transfer.ExportLine.PlayerLine;
import dev.noughts.transfer.ExportLine.Remains;
import dev.noughts.transfer.ExportLine.ServiceKeyLine;
import dev.noughts.transfer.ExportLine.WebhookLine;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Writes the whole store as of one moment, a record a line, in constant memory. */
@Component
public record Export(JdbcClient jdbc, LongTransactions transactions) {
    private static final JsonMapper JSON = new JsonMapper();
    private static final int ROWS_AT_A_TIME = 2000;
    private static final String PLAYERS = """
            select p.id::uuid, p.host::uuid, case when p.host is null or h.name is not null then p.name end,
                   encode(p.token_hash, 'hex'), e.external_id, encode(r.name_key, 'hex'), encode(r.external_key, 'hex'),
                   case when r.player is not null then array(
                       select encode(int8send(shape) || int8send(spelling), 'hex') from name_look where player = p.id order by 1) end
            from player p left join player h on h.id = p.host left join player_external_id e on e.player = p.id
                 left join banned_remains r on r.player = p.id
            order by p.id collate "C"
            """;
    private static final String BLOCKS =
            "select player::uuid, blocked::uuid from player_block b order by b.player, b.blocked";
    private static final String ACTIONS =
            "select " + iso("at") + ", key, key_name, action, target from admin_action order by at, number";
    private static final String EVENTS = "select position, stream, version, type, revision, " + iso("at")
            + ", data, command from event order by position";
    private static final String KEYS = "select id, fingerprint, stream from request_key";
    private static final String SERVICE_KEYS = "select id, name, scopes, encode(token_hash, 'hex'), "
            + iso("created_at") + " from service_key order by id";
    private static final String WEBHOOKS =
            "select id, url, secret, position, " + iso("created_at") + " from webhook order by id";

    public void writeTo(OutputStream out) {
        transactions.inSnapshot(List.of(), () -> {
            Counts counts = Counts.inStore(jdbc);
            write(out, new Header(Header.FORMAT, Header.VERSION, counts));
            write(out, PLAYERS, Export::player);
            write(out, BLOCKS, (row, n) -> new BlockLine(id(row, 1), id(row, 2)));
            write(out, EVENTS, Export::event);
            write(out, KEYS, (row, n) -> new KeyLine(id(row, 1), row.getLong(2), id(row, 3)));
            write(out, SERVICE_KEYS, Export::serviceKey);
            write(
                    out,
                    WEBHOOKS,
                    (row, n) -> new WebhookLine(
                            id(row, 1), row.getString(2), row.getString(3), row.getLong(4), row.getString(5)));
            write(
                    out,
                    ACTIONS,
                    (row, n) -> new ActionLine(
                            row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)));
            write(out, new End(counts));
            return counts;
        });
    }

    private static String iso(String time) {
        return "to_char(" + time + " at time zone 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS.MS\"Z\"')";
    }

    private static UUID id(ResultSet row, int column) throws SQLException {
        return row.getObject(column, UUID.class);
    }

    private static List<String> texts(ResultSet row, int column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    private static PlayerLine player(ResultSet row, int number) throws SQLException {
        Remains remains =
                row.getString(6) == null ? null : new Remains(row.getString(6), row.getString(7), texts(row, 8));
        return new PlayerLine(id(row, 1), id(row, 2), row.getString(3), row.getString(4), row.getString(5), remains);
    }

    private static EventLine event(ResultSet row, int number) throws SQLException {
        return new EventLine(
                row.getLong(1),
                id(row, 2),
                row.getInt(3),
                row.getString(4),
                row.getShort(5),
                row.getString(6),
                JSON.readTree(row.getString(7)),
                row.getString(8));
    }

    private static ServiceKeyLine serviceKey(ResultSet row, int number) throws SQLException {
        return new ServiceKeyLine(id(row, 1), row.getString(2), texts(row, 3), row.getString(4), row.getString(5));
    }

    private void write(OutputStream out, String query, RowMapper<ExportLine> line) {
        jdbc.sql(query).withFetchSize(ROWS_AT_A_TIME).query(row -> {
            write(out, line.mapRow(row, 0));
        });
    }

    private static void write(OutputStream out, Object line) {
        try {
            out.write(JSON.writeValueAsBytes(line));
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
