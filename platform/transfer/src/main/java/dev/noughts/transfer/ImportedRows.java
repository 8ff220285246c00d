package dev.noughts.transfer;

import dev.noughts.kernel.text.Words;
import dev.noughts.keys.Scope;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventRow;
import dev.noughts.log.sql.Columns;
import dev.noughts.players.Departures;
import dev.noughts.players.Name;
import dev.noughts.transfer.ExportLine.ActionLine;
import dev.noughts.transfer.ExportLine.BlockLine;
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
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Checks an export's records and stores them in batches. Events pass through the views, which check the rules. */
final class ImportedRows {
    private static final int BATCH = 5000;
    private static final Pattern ACTION = Pattern.compile("[a-z-]{1,64}");

    private final ExportReader file;
    private final JdbcClient jdbc;
    private final Consumer<List<EventRow>> project;
    private final ImportedPlayers players;
    private final List<EventRow> events = new ArrayList<>();
    private final List<KeyLine> keys = new ArrayList<>();
    private final List<ActionRow> actions = new ArrayList<>();
    private final List<UUID> webhooks = new ArrayList<>();
    private final Map<Class<?>, Long> lines = new HashMap<>();
    private long position;

    private record ActionRow(ActionLine line, Instant at) {}

    ImportedRows(ExportReader file, JdbcClient jdbc, Departures departures, Consumer<List<EventRow>> project) {
        this.file = file;
        this.jdbc = jdbc;
        this.players = new ImportedPlayers(file, jdbc, departures);
        this.project = project;
    }

    /** Stores every line up to the last, whose counts must be right. */
    Counts readAll() {
        for (long read = 1; ; read++) {
            ExportLine line = file.next(ExportLine.class)
                    .orElseThrow(() -> file.wrong("The file is cut off: its last line is missing."));
            line.addTo(this);
            if (line instanceof End end) {
                return finish(end.counts());
            }
            lines.merge(line.getClass(), 1L, Long::sum);
            if (read % BATCH == 0) {
                flush();
            }
        }
    }

    ImportedPlayers players() {
        return players;
    }

    void add(EventLine event) {
        if (event.position() != ++position) {
            throw file.wrong("The event at position " + position + " is missing.");
        }
        Instant at = file.parsed("at", event.at(), ImportedRows::time);
        String data = event.data().toString();
        // It would be stored as a question mark, and the views would not find what they had written.
        if (data.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            throw file.wrong("\"data\" has half of a surrogate pair, which is no character.");
        }
        EncodedEvent encoded = new EncodedEvent(event.event(), event.revision(), at, data);
        events.add(new EventRow(position, event.gameId(), event.version(), encoded, event.command()));
    }

    void add(KeyLine key) {
        keys.add(key);
    }

    void add(ServiceKeyLine key) {
        file.checkHash("tokenHash", key.tokenHash());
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

    void add(ActionLine action) {
        if (!ACTION.matcher(action.action()).matches()) {
            throw file.wrong("\"action\" cannot be " + Words.quote(action.action()) + ".");
        }
        if (!action.key().equals("admin")) {
            file.parsed("key", action.key(), UUID::fromString);
        }
        // A removal from a tournament names that, and the player after a slash.
        if (action.target() != null) {
            file.parsed(
                    "target", action.target(), target -> UUID.fromString(target.replaceFirst("/[\\w-]{1,36}$", "")));
        }
        file.parsed("keyName", action.keyName(), name -> Name.parse("name", name));
        actions.add(new ActionRow(action, file.parsed("at", action.at(), ImportedRows::time)));
    }

    void flush() {
        players.flush();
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
        Columns.of(actions)
                .times(ActionRow::at)
                .texts(row -> row.line().key())
                .texts(row -> row.line().keyName())
                .texts(row -> row.line().action())
                .texts(row -> row.line().target())
                .update(jdbc, "insert into admin_action (at, key, key_name, action, target) select * from %s");
        actions.clear();
        events.clear();
        keys.clear();
    }

    private Counts finish(Counts promised) {
        Counts read = new Counts(
                count(PlayerLine.class),
                position,
                count(KeyLine.class),
                count(ServiceKeyLine.class),
                webhooks.size(),
                count(BlockLine.class),
                count(ActionLine.class));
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
