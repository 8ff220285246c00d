package dev.noughts.query.upkeep;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.LogEntry;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.sql.Snapshots;
import dev.noughts.query.projection.Projector;
import dev.noughts.query.projection.Views;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.ViewTables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Replays the whole log under the rules into temporary tables, and compares every view with them, in one snapshot. */
@Component
public final class Audit {
    private static final int EVENTS_PER_STEP = 10_000;
    private static final int MOST_MISMATCHES = 100;
    private static final String EXPECTED = "audit_";

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final EventLog<GameEvent> log;
    private final Views views;
    private final Semaphore oneAtATime = new Semaphore(1);

    Audit(JdbcClient jdbc, Snapshots snapshots, EventLog<GameEvent> log, Views views) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.log = log;
        this.views = views;
    }

    public AuditReport run() {
        if (!oneAtATime.tryAcquire()) {
            throw RATE_LIMITED.because("An audit is running on this node already. Wait for it to finish.");
        }
        try {
            views.catchUp();
            // Keeps a rebuild from swapping the tables meanwhile.
            String lock = String.join(", ", ViewTables.NAMES) + " in access share mode";
            return snapshots.within(List.of(lock), () -> new Run().report());
        } finally {
            oneAtATime.release();
        }
    }

    private final class Run {
        private final Projector projector = new Projector(new ViewTables(jdbc, EXPECTED));
        private final List<AuditReport.Mismatch> mismatches = new ArrayList<>();
        private long position;
        private long events;

        AuditReport report() {
            for (String table : ViewTables.NAMES) {
                jdbc.sql("create temporary table " + EXPECTED + table + " (like " + table
                                + " including all) on commit drop")
                        .update();
            }
            replayTo(views.follower().position());
            ViewTables.NAMES.forEach(this::compare);
            // What the projection has not reached may be exactly what stops it.
            replayTo(log.table().head());
            new GameTable(new ViewTables(jdbc, EXPECTED))
                    .forEachLackingItsResult(game -> note("game " + game, "The final move has no result after it."));
            long games = jdbc.sql("select count(*) from audit_view_game")
                    .query(Long.class)
                    .single();
            return new AuditReport(games, events, mismatches);
        }

        private void replayTo(long end) {
            while (position < end) {
                List<EventRow> rows = log.table().after(position, (int) Math.min(EVENTS_PER_STEP, end - position));
                if (rows.isEmpty()) {
                    note("position " + (position + 1), "The log ends here, but the views have seen up to " + end + ".");
                    return;
                }
                projector.project(
                        decode(rows),
                        (entry, illegal) -> note(
                                "position " + entry.position() + ", game " + entry.stream() + ", version "
                                        + entry.version(),
                                "Illegal event. " + illegal.getMessage()));
            }
        }

        private List<LogEntry<GameEvent>> decode(List<EventRow> rows) {
            List<LogEntry<GameEvent>> entries = new ArrayList<>();
            for (EventRow row : rows) {
                if (row.position() != position + 1) {
                    note("position " + (position + 1), "The event is missing from the log.");
                }
                position = row.position();
                events++;
                try {
                    entries.add(log.decode(row));
                } catch (UnreadableEvent e) {
                    note("position " + position + ", game " + row.stream(), String.valueOf(e.getMessage()));
                }
            }
            return entries;
        }

        private void compare(String table) {
            noteRows(table, table, EXPECTED + table, "The view has a row that the log does not give: ");
            noteRows(table, EXPECTED + table, table, "The view lacks a row that the log gives: ");
        }

        private void noteRows(String where, String in, String notIn, String problem) {
            jdbc.sql("select row_to_json(d) from (table " + in + " except table " + notIn + ") d limit "
                            + MOST_MISMATCHES)
                    .query(row -> {
                        note(where, problem + row.getString(1));
                    });
        }

        private void note(String where, String detail) {
            if (mismatches.size() < MOST_MISMATCHES) {
                mismatches.add(new AuditReport.Mismatch(where, detail));
            }
        }
    }
}
