package dev.noughts.server.transfer;

import static dev.noughts.kernel.refusal.RefusalCode.STORE_NOT_EMPTY;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogUnavailable;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.Snapshots;
import dev.noughts.query.projection.Views;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.ViewTables;
import dev.noughts.server.players.Departures;
import java.io.InputStream;
import java.util.List;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Fills an empty store from an export, in one transaction: a file that is cut off or breaks the rules leaves nothing. */
@Component
final class Import {
    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final EventLog<GameEvent> log;
    private final RetiredPlayers retired;
    private final PositionStore positions;
    private final Departures departures;

    Import(
            JdbcClient jdbc,
            Snapshots snapshots,
            EventLog<GameEvent> log,
            RetiredPlayers retired,
            PositionStore positions,
            Departures departures) {
        this.departures = departures;
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.log = log;
        this.retired = retired;
        this.positions = positions;
    }

    private record Loaded(Counts counts, String epoch) {}

    Counts readFrom(InputStream in) {
        // Also before the locks are taken, which would stall a store that is in use.
        requireEmpty();
        ExportReader file = new ExportReader(in);
        JsonNode header = file.next().orElseThrow(() -> file.wrong("The file is empty."));
        if (!header.path("format").asString("").equals(Export.FORMAT)) {
            throw file.wrong("This is not a Noughts export.");
        }
        if (file.number(header, "version", Integer.MAX_VALUE) != Export.VERSION) {
            throw file.wrong(
                    "This release reads exports of version " + Export.VERSION + " only. Import it with a newer one.");
        }
        try {
            Loaded loaded = snapshots.within(
                    List.of("player, event, request_key in exclusive mode"),
                    () -> new Loaded(load(file), log.changeEpoch()));
            // The views have these events already. Without this the projection would read them all, only to skip them.
            positions.reset(Views.NAME, loaded.counts().events());
            log.catchUp();
            log.confirm();
            if (!log.era().epoch().equals(loaded.epoch())) {
                throw new LogUnavailable("The import was lost in a failover", null);
            }
            return loaded.counts();
        } catch (IllegalEvent | UnreadableEvent e) {
            throw file.wrong(String.valueOf(e.getMessage()));
        } catch (DataIntegrityViolationException e) {
            throw file.wrong(
                    "A player, name, token, event or key appears twice, or has a value that cannot be stored.");
        }
    }

    private Counts load(ExportReader file) {
        requireEmpty();
        ImportedRows rows = new ImportedRows(file, jdbc, log, retired);
        while (true) {
            JsonNode record =
                    file.next().orElseThrow(() -> file.wrong("The file is cut off: its last line is missing."));
            switch (file.text(record, "type")) {
                case "player" -> rows.addPlayer(record);
                case "event" -> rows.addEvent(record);
                case "key" -> rows.addKey(record);
                case "end" -> {
                    rows.flush();
                    return finish(file, record);
                }
                default -> throw file.wrong("This type of record is unknown.");
            }
        }
    }

    private Counts finish(ExportReader file, JsonNode end) {
        Counts counts = Counts.inStore(jdbc);
        Counts promised = new Counts(
                file.number(end, "players", Long.MAX_VALUE),
                file.number(end, "events", Long.MAX_VALUE),
                file.number(end, "keys", Long.MAX_VALUE));
        if (!counts.equals(promised)) {
            throw file.wrong("Lines are missing: the file has " + counts + " but should have " + promised + ".");
        }
        new GameTable(ViewTables.live(jdbc)).forEachLackingItsResult(game -> {
            throw file.wrong("The final move of game " + game + " has no result after it.");
        });
        if (file.next().isPresent()) {
            throw file.wrong("There is more after the export's last line.");
        }
        departures.resumeAfterImport();
        return counts;
    }

    private void requireEmpty() {
        if (jdbc.sql("select exists (select from player) or exists (select from event)")
                .query(Boolean.class)
                .single()) {
            throw STORE_NOT_EMPTY.because("This store has players or games already. Import into a new, empty one.");
        }
    }
}
