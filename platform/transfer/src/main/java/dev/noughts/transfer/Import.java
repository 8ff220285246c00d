package dev.noughts.transfer;

import static dev.noughts.kernel.refusal.RefusalCode.STORE_NOT_EMPTY;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.LogUnavailable;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.LongTransactions;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.players.Departures;
import dev.noughts.transfer.ExportLine.Header;
import java.io.InputStream;
import java.util.List;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Fills an empty store from an export, in one transaction: a file that is cut off or breaks the rules leaves nothing. */
@Component
public record Import(
        JdbcClient jdbc,
        LongTransactions transactions,
        EventLog<?> log,
        Views views,
        PositionStore positions,
        Departures departures) {

    private record Loaded(Counts counts, String epoch) {}

    public Counts readFrom(InputStream in) {
        // Also before the locks are taken, which would stall a store that is in use.
        requireEmpty();
        ExportReader file = new ExportReader(in);
        JsonNode header = file.next(JsonNode.class).orElseThrow(() -> file.wrong("The file is empty."));
        if (!header.path("format").asString("").equals(Header.FORMAT)) {
            throw file.wrong("This is not a Noughts export.");
        }
        int version = header.path("version").intValue(0);
        if (version < 1 || version > Header.VERSION) {
            throw file.wrong("This release reads exports of versions 1 to " + Header.VERSION
                    + " only. Import it with a newer one.");
        }
        try {
            Loaded loaded = transactions.holding(
                    List.of("player, event, request_key in exclusive mode"),
                    () -> new Loaded(load(file), log.changeEpoch()));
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
                    "A player, name, token, external id, block, event, key, webhook or action appears twice, or has a value that cannot be stored.");
        }
    }

    private Counts load(ExportReader file) {
        requireEmpty();
        ViewTables live = ViewTables.live(jdbc);
        // Any other view fills itself.
        List<View> filled = views.filled();
        if (filled.isEmpty()) {
            throw UNAVAILABLE.because("The view that checks the rules is being filled. Try again in a moment.");
        }
        Counts counts = new ImportedRows(file, jdbc, departures, rows -> {
                    List<? extends LogEntry<?>> entries =
                            rows.stream().map(log::decode).toList();
                    filled.forEach(view -> view.project(entries, live));
                })
                .readAll();
        if (file.next(JsonNode.class).isPresent()) {
            throw file.wrong("There is more after the export's last line.");
        }
        for (View view : filled) {
            view.projections()
                    .forEach(projection -> projection.findLooseEnds(live, (where, problem) -> {
                        throw file.wrong("In " + where + ": " + problem);
                    }));
            positions.reset(view.name(), counts.events());
        }
        departures.resume();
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
