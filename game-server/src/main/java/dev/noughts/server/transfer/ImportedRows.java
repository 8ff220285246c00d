package dev.noughts.server.transfer;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.sql.Columns;
import dev.noughts.query.projection.Projector;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.store.ViewTables;
import dev.noughts.server.players.Name;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Checks an export's records and stores them in batches. Events pass through the projection, which checks the rules. */
final class ImportedRows {
    private static final int BATCH = 5000;
    private static final Pattern TOKEN_HASH = Pattern.compile("[0-9a-f]{64}");

    private final ExportReader file;
    private final JdbcClient jdbc;
    private final EventLog<GameEvent> log;
    private final RetiredPlayers retired;
    private final List<PlayerRow> players = new ArrayList<>();
    private final List<EventRow> events = new ArrayList<>();
    private final List<KeyRow> keys = new ArrayList<>();
    private long position;

    private record PlayerRow(
            UUID id,
            @Nullable UUID host,
            @Nullable Name name,
            @Nullable String tokenHash) {}

    private record KeyRow(UUID id, long fingerprint, UUID game) {}

    ImportedRows(ExportReader file, JdbcClient jdbc, EventLog<GameEvent> log, RetiredPlayers retired) {
        this.file = file;
        this.jdbc = jdbc;
        this.log = log;
        this.retired = retired;
    }

    void addPlayer(JsonNode record) {
        Optional<String> tokenHash = file.optionalText(record, "tokenHash");
        if (tokenHash.isPresent() && !TOKEN_HASH.matcher(tokenHash.get()).matches()) {
            throw file.wrong("\"tokenHash\" must be 64 hexadecimal digits.");
        }
        add(
                players,
                new PlayerRow(
                        file.parsed(record, "id", UUID::fromString),
                        record.hasNonNull("host") ? file.parsed(record, "host", UUID::fromString) : null,
                        record.hasNonNull("name")
                                ? file.parsed(record, "name", name -> Name.parse("name", name))
                                : null,
                        tokenHash.orElse(null)));
    }

    void addEvent(JsonNode record) {
        if (file.number(record, "position", Long.MAX_VALUE) != ++position) {
            throw file.wrong("The event at position " + position + " is missing.");
        }
        add(
                events,
                new EventRow(
                        position,
                        file.parsed(record, "gameId", UUID::fromString),
                        (int) file.number(record, "version", Integer.MAX_VALUE),
                        new EncodedEvent(
                                file.text(record, "event"),
                                (int) file.number(record, "revision", Short.MAX_VALUE),
                                file.parsed(record, "at", ImportedRows::time),
                                record.path("data").toString())));
    }

    void addKey(JsonNode record) {
        add(
                keys,
                new KeyRow(
                        file.parsed(record, "id", UUID::fromString),
                        file.parsed(record, "fingerprint", Long::valueOf),
                        file.parsed(record, "gameId", UUID::fromString)));
    }

    void flush() {
        Columns.of(players)
                .texts(PlayerRow::id)
                .texts(PlayerRow::host)
                .texts(row -> row.name() == null ? null : row.name().text())
                .texts(row -> row.name() == null
                        ? null
                        : HexFormat.of().formatHex(row.name().key()))
                .texts(PlayerRow::tokenHash)
                .update(jdbc, """
                        insert into player (id, host, name, name_key, token_hash)
                        select id, host, name, decode(key, 'hex'), decode(token, 'hex') from %s as p(id, host, name, key, token)
                        """);
        retired.add(players.stream()
                .filter(row -> row.name() == null)
                .map(row -> new PlayerId(row.id().toString()))
                .toList());

        new Projector(ViewTables.live(jdbc))
                .project(events.stream().map(log::decode).toList());
        Columns.of(events)
                .longs(EventRow::position)
                .uuids(EventRow::stream)
                .longs(EventRow::version)
                .times(row -> row.event().at())
                .longs(row -> row.event().revision())
                .texts(row -> row.event().type())
                .texts(row -> row.event().json())
                .update(jdbc, """
                        insert into event (position, stream, version, at, revision, type, data)
                        select position, stream, version, at, revision, type, data::json
                        from %s as e(position, stream, version, at, revision, type, data)
                        """);

        Columns.of(keys)
                .uuids(KeyRow::id)
                .longs(KeyRow::fingerprint)
                .uuids(KeyRow::game)
                .update(jdbc, "insert into request_key (id, fingerprint, stream) select * from %s");
        players.clear();
        events.clear();
        keys.clear();
    }

    private <R> void add(List<R> rows, R row) {
        rows.add(row);
        if (rows.size() == BATCH) {
            flush();
        }
    }

    private static Instant time(String text) {
        Instant at = Instant.parse(text).truncatedTo(ChronoUnit.MILLIS);
        if (at.isBefore(Instant.EPOCH) || at.atZone(ZoneOffset.UTC).getYear() > 9000) {
            throw new DateTimeException("Out of range");
        }
        return at;
    }
}
