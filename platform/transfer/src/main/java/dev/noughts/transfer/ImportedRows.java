package dev.noughts.transfer;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.keys.Scope;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventRow;
import dev.noughts.log.sql.Columns;
import dev.noughts.players.Departures;
import dev.noughts.players.ExternalId;
import dev.noughts.players.Name;
import dev.noughts.transfer.ExportLine.End;
import dev.noughts.transfer.ExportLine.EventLine;
import dev.noughts.transfer.ExportLine.KeyLine;
import dev.noughts.transfer.ExportLine.PlayerLine;
import dev.noughts.transfer.ExportLine.ServiceKeyLine;
import dev.noughts.transfer.ExportLine.WebhookLine;
import dev.noughts.webhooks.ReceiverUrl;
import dev.noughts.webhooks.SigningSecret;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Checks an export's records and stores them in batches. Events pass through the views, which check the rules. */
final class ImportedRows {
    private static final int BATCH = 5000;
    private static final Pattern TOKEN_HASH = Pattern.compile("[0-9a-f]{64}");

    private final ExportReader file;
    private final JdbcClient jdbc;
    private final Departures departures;
    private final Consumer<List<EventRow>> project;
    private final List<PlayerRow> players = new ArrayList<>();
    private final List<EventRow> events = new ArrayList<>();
    private final List<KeyLine> keys = new ArrayList<>();
    private final List<UUID> webhooks = new ArrayList<>();
    private final Map<Class<?>, Long> lines = new HashMap<>();
    private long position;

    private record PlayerRow(PlayerLine line, @Nullable Name name) {}

    ImportedRows(ExportReader file, JdbcClient jdbc, Departures departures, Consumer<List<EventRow>> project) {
        this.file = file;
        this.jdbc = jdbc;
        this.departures = departures;
        this.project = project;
    }

    /** Stores every line up to the last, whose counts must be right. */
    Counts readAll() {
        while (true) {
            ExportLine line = file.next(ExportLine.class)
                    .orElseThrow(() -> file.wrong("The file is cut off: its last line is missing."));
            line.addTo(this);
            if (line instanceof End end) {
                return finish(end.counts());
            }
            lines.merge(line.getClass(), 1L, Long::sum);
            if (players.size() + events.size() + keys.size() == BATCH) {
                flush();
            }
        }
    }

    void add(PlayerLine player) {
        if (player.tokenHash() != null) {
            checkHash(player.tokenHash());
        }
        String externalId = player.externalId();
        if (externalId != null) {
            file.checked(() -> ExternalId.parse("\"externalId\"", externalId));
            if (player.host() != null) {
                throw file.wrong("A guest cannot have an \"externalId\".");
            }
        }
        players.add(new PlayerRow(
                player,
                player.name() == null ? null : file.parsed("name", player.name(), name -> Name.parse("name", name))));
    }

    void add(EventLine event) {
        if (event.position() != ++position) {
            throw file.wrong("The event at position " + position + " is missing.");
        }
        Instant at = file.parsed("at", event.at(), ImportedRows::time);
        EncodedEvent encoded = new EncodedEvent(
                event.event(), event.revision(), at, event.data().toString());
        events.add(new EventRow(position, event.gameId(), event.version(), encoded, event.command()));
    }

    void add(KeyLine key) {
        keys.add(key);
    }

    void add(ServiceKeyLine key) {
        checkHash(key.tokenHash());
        key.scopes()
                .forEach(scope -> file.parsed(
                        "scopes",
                        scope,
                        word -> Words.parse(Scope.class, word).orElseThrow(IllegalArgumentException::new)));
        jdbc.sql("insert into service_key values (?, ?, ?, decode(?, 'hex'), ?)")
                .params(
                        key.id(),
                        file.parsed("name", key.name(), name -> Name.parse("name", name))
                                .text(),
                        key.scopes().toArray(String[]::new),
                        key.tokenHash(),
                        createdAt(key.createdAt()))
                .update();
    }

    // Paused, since the store that was exported may still be posting to the same receiver.
    void add(WebhookLine webhook) {
        if (webhook.position() < 0 || webhook.position() > position) {
            throw file.wrong("The webhook's position is not in the log.");
        }
        jdbc.sql("insert into webhook (id, url, secret, position, created_at, paused) values (?, ?, ?, ?, ?, true)")
                .params(
                        webhook.id(),
                        file.checked(() -> ReceiverUrl.parse(webhook.url()))
                                .uri()
                                .toString(),
                        file.checked(() -> new SigningSecret(webhook.secret())).text(),
                        webhook.position(),
                        createdAt(webhook.createdAt()))
                .update();
        webhooks.add(webhook.id());
    }

    void flush() {
        Columns.of(players)
                .texts(row -> row.line().id())
                .texts(row -> row.line().host())
                .texts(row -> row.name() == null ? null : row.name().text())
                .texts(row -> row.name() == null
                        ? null
                        : HexFormat.of().formatHex(row.name().key()))
                .texts(row -> row.line().tokenHash())
                .update(jdbc, """
                        insert into player (id, host, name, name_key, token_hash)
                        select id, host, name, decode(key, 'hex'), decode(token, 'hex') from %s as p(id, host, name, key, token)
                        """);
        Columns.of(players.stream()
                        .map(PlayerRow::line)
                        .filter(line -> line.externalId() != null && line.name() != null)
                        .toList())
                .texts(PlayerLine::id)
                .texts(PlayerLine::externalId)
                .update(jdbc, "insert into player_external_id (player, external_id) select * from %s");
        departures.imported(players.stream()
                .filter(row -> row.name() == null)
                .map(row -> new PlayerId(row.line().id().toString()))
                .toList());
        Columns.of(events)
                .longs(EventRow::position)
                .uuids(EventRow::stream)
                .longs(EventRow::version)
                .times(row -> row.event().at())
                .longs(row -> row.event().revision())
                .texts(row -> row.event().type())
                .texts(row -> row.event().json())
                .texts(EventRow::command)
                .update(jdbc, """
                        insert into event (position, stream, version, at, revision, type, data, command)
                        select position, stream, version, at, revision, type, data::json, command
                        from %s as e(position, stream, version, at, revision, type, data, command)
                        """);
        project.accept(events);
        Columns.of(keys)
                .uuids(KeyLine::id)
                .longs(KeyLine::fingerprint)
                .uuids(KeyLine::gameId)
                .update(jdbc, "insert into request_key (id, fingerprint, stream) select * from %s");
        players.clear();
        events.clear();
        keys.clear();
    }

    private Counts finish(Counts promised) {
        Counts read = new Counts(
                count(PlayerLine.class), position, count(KeyLine.class), count(ServiceKeyLine.class), webhooks.size());
        if (!read.equals(promised)) {
            throw file.wrong("Lines are missing: the file has " + read + " but should have " + promised + ".");
        }
        // To a webhook that was added here beforehand, the imported results are no news.
        jdbc.sql("update webhook set position = ? where id <> all(?)")
                .params(position, webhooks.toArray(UUID[]::new))
                .update();
        return read;
    }

    private long count(Class<? extends ExportLine> type) {
        return lines.getOrDefault(type, 0L);
    }

    private void checkHash(String hash) {
        if (!TOKEN_HASH.matcher(hash).matches()) {
            throw file.wrong("\"tokenHash\" must be 64 hexadecimal digits.");
        }
    }

    private Timestamp createdAt(String text) {
        return Timestamp.from(file.parsed("createdAt", text, ImportedRows::time));
    }

    private static Instant time(String text) {
        Instant at = Instant.parse(text).truncatedTo(ChronoUnit.MILLIS);
        if (at.isBefore(Instant.EPOCH) || at.atZone(ZoneOffset.UTC).getYear() > 9000) {
            throw new DateTimeException("Out of range");
        }
        return at;
    }
}
