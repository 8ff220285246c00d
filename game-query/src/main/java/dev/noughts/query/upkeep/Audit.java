package dev.noughts.query.upkeep;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.LogEntry;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.sql.Snapshots;
import dev.noughts.query.projection.Projector;
import dev.noughts.query.projection.Views;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.ViewTables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Replays the whole log under the rules into tables of its own, and compares all derived state with them, in one snapshot. */
@Component
public final class Audit {
    private static final int EVENTS_PER_STEP = 10_000;
    private static final int MOST_MISMATCHES = 100;
    // Nobody can read a deleted host's board, whose lines are unlisted a few at a time.
    private static final String HIDDEN_BOARD = "board in (select 'host:' || player from retired_player) or ";

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final EventLog<GameEvent> log;
    private final Views views;
    private final RetiredPlayers retired;
    private final List<OpenStreamTable<GameState>> openTables;
    private final Semaphore oneAtATime = new Semaphore(1);

    Audit(
            JdbcClient jdbc,
            Snapshots snapshots,
            EventLog<GameEvent> log,
            Views views,
            RetiredPlayers retired,
            List<OpenStreamTable<GameState>> openTables) {
        this.retired = retired;
        this.openTables = openTables;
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
        // Not temporary tables, which take a privilege of their own. Nobody else sees these, as they are never
        // committed.
        private final ViewTables expected =
                new ViewTables(jdbc, "audit_" + UUID.randomUUID().toString().substring(0, 8) + "_");
        private final Projector projector = new Projector(expected);
        private final List<AuditReport.Mismatch> mismatches = new ArrayList<>();
        private long position;
        private long events;

        /** What to compare once the replay is where a follower is. */
        private record Check(Follower follower, long position, Runnable compare) {
            Check(Follower follower, Runnable compare) {
                this(follower, follower.position(), compare);
            }
        }

        AuditReport report() {
            List<String> tables = Stream.concat(
                            ViewTables.NAMES.stream(), openTables.stream().map(OpenStreamTable::name))
                    .toList();
            for (String table : tables) {
                jdbc.sql("create unlogged table " + expected.prefix() + table + " (like " + table + " including all)")
                        .update();
            }
            retired.mismatches(MOST_MISMATCHES)
                    .forEach(player -> note("retired_player", "It disagrees with the account of " + player + "."));
            List<Check> checks = new ArrayList<>(List.of(new Check(views.follower(), this::compareViews)));
            openTables.forEach(table -> checks.add(new Check(table.follower(), () -> compare(table))));
            checks.sort(Comparator.comparingLong(Check::position));
            long head = log.table().head();
            for (Check check : checks) {
                if (check.position() > head) {
                    note(
                            "position " + (head + 1),
                            "The log ends here, but " + check.follower().name() + " has seen up to " + check.position()
                                    + ".");
                }
                replayTo(Math.min(head, check.position()));
                check.compare().run();
            }
            // What a projection has not reached may be exactly what stops it.
            replayTo(head);
            new GameTable(expected)
                    .forEachLackingItsResult(game -> note("game " + game, "The final move has no result after it."));
            long games = jdbc.sql(expected.sql("select count(*) from view_game"))
                    .query(Long.class)
                    .single();
            tables.forEach(
                    table -> jdbc.sql("drop table " + expected.prefix() + table).update());
            return new AuditReport(games, events, mismatches);
        }

        private void replayTo(long end) {
            while (position < end) {
                List<EventRow> rows = log.table().after(position, (int) Math.min(EVENTS_PER_STEP, end - position));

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

        private void compareViews() {
            for (String table : ViewTables.NAMES) {
                boolean ofBoards = table.equals("view_standing") || table.equals("view_score");
                compare(table, (ofBoards ? HIDDEN_BOARD : "") + TwinTables.EQUAL);
            }
        }

        private void compare(OpenStreamTable<GameState> table) {
            new GameTable(expected).forEachUnfinished(games -> table.insert(expected.prefix() + table.name(), games));
            compare(table.name(), table.agreement());
        }

        private void compare(String table, String agreement) {
            new TwinTables(jdbc, table, expected.prefix() + table)
                    .disagreements(agreement, MOST_MISMATCHES)
                    .forEach(problem -> note(table, problem));
        }

        private void note(String where, String detail) {
            if (mismatches.size() < MOST_MISMATCHES) {
                mismatches.add(new AuditReport.Mismatch(where, detail));
            }
        }
    }
}
