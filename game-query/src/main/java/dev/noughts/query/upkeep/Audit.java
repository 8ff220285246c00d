package dev.noughts.query.upkeep;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.EventRow;
import dev.noughts.log.LogEntry;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.work.Gate;
import dev.noughts.query.board.GameTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.axonframework.eventhandling.DomainEventMessage;
import org.springframework.stereotype.Component;

/** Replays the whole log under the rules into tables of its own, and compares all derived state with them, in one snapshot. */
@Component
public final class Audit {
    private static final int EVENTS_PER_STEP = 10_000;
    private static final int MOST_MISMATCHES = 100;

    private final Upkeep store;
    private final Gate oneAtATime = new Gate(
            1,
            Duration.ZERO,
            () -> RATE_LIMITED.because("An audit is running on this node already. Wait for it to finish."));

    Audit(Upkeep store) {
        this.store = store;
    }

    public AuditReport run() {
        return oneAtATime.pass(() -> {
            store.views().catchUp();
            List<View> filled = store.views().filled();
            if (filled.isEmpty()) {
                throw UNAVAILABLE.because("The views are being filled after an upgrade. Audit them afterwards.");
            }
            // Keeps a rebuild from swapping the tables meanwhile.
            List<String> locks = filled.stream()
                    .map(view -> String.join(", ", view.tables()) + " in access share mode")
                    .toList();
            return store.longTransactions().inSnapshot(locks, () -> new Run(filled).report());
        });
    }

    private final class Run {
        // Not temporary tables, which take a privilege of their own. These are never committed, so nobody sees them.
        private final ViewTables expected = new ViewTables(
                store.jdbc(), "audit_" + UUID.randomUUID().toString().substring(0, 8) + "_");
        private final List<View> audited;
        private final Set<AuditReport.Mismatch> mismatches = new LinkedHashSet<>();
        private long position;
        private long events;

        Run(List<View> audited) {
            this.audited = audited;
        }

        /** What to compare once the replay is where a follower is. */
        private record Check(Follower follower, Runnable compare) {}

        AuditReport report() {
            List<String> tables = new ArrayList<>();
            audited.forEach(view -> tables.addAll(view.tables()));
            store.openTables().forEach(table -> tables.add(table.name()));
            tables.forEach(table -> run("create unlogged table %s%s (like %2$s including all)", table));
            store.retired()
                    .mismatches(MOST_MISMATCHES)
                    .forEach(player -> note("retired_player", "It disagrees with the account of " + player + "."));
            store.bands()
                    .mismatches(MOST_MISMATCHES)
                    .forEach(board -> note("score_band", "It disagrees with the scores of the board " + board + "."));
            List<Check> checks = new ArrayList<>();
            audited.forEach(view -> checks.add(new Check(view.follower(), () -> compare(view))));
            store.openTables().forEach(table -> checks.add(new Check(table.follower(), () -> compare(table))));
            checks.sort(Comparator.comparingLong(check -> check.follower().position()));
            long head = store.log().table().head();
            for (Check check : checks) {
                long seen = check.follower().position();
                if (seen > head) {
                    note(
                            "position " + (head + 1),
                            "The log ends here, but " + check.follower().name() + " has seen up to " + seen + ".");
                }
                replayTo(Math.min(head, seen));
                check.compare().run();
            }
            // What a projection has not reached may be exactly what stops it.
            replayTo(head);
            audited.forEach(
                    view -> view.projections().forEach(projection -> projection.findLooseEnds(expected, this::note)));
            long games = new GameTable(expected).count();
            tables.forEach(table -> run("drop table %s%s", table));
            return new AuditReport(games, events, List.copyOf(mismatches));
        }

        private void run(String statement, String table) {
            store.jdbc().sql(statement.formatted(expected.prefix(), table)).update();
        }

        private void replayTo(long end) {
            while (position < end) {
                List<EventRow> rows =
                        store.log().table().after(position, (int) Math.min(EVENTS_PER_STEP, end - position));

                List<LogEntry<?>> entries = decode(rows);
                audited.forEach(view -> view.project(entries, expected, this::noteDamage));
            }
        }

        private void noteDamage(DomainEventMessage<?> event, RuntimeException failure) {
            if (!(failure instanceof IllegalEvent || failure instanceof UnreadableEvent)) {
                throw failure;
            }
            String stream = (event.getPayload() instanceof TournamentEvent ? "tournament " : "game ")
                    + event.getAggregateIdentifier();
            note(
                    "position " + event.getIdentifier() + ", " + stream + ", version "
                            + (event.getSequenceNumber() + 1),
                    String.valueOf(failure.getMessage()));
        }

        private List<LogEntry<?>> decode(List<EventRow> rows) {
            List<LogEntry<?>> entries = new ArrayList<>();
            for (EventRow row : rows) {
                if (row.position() != position + 1) {
                    note("position " + (position + 1), "The event is missing from the log.");
                }
                position = row.position();
                events++;
                try {
                    entries.add(store.log().decode(row));
                } catch (UnreadableEvent e) {
                    note("position " + position + ", game " + row.stream(), String.valueOf(e.getMessage()));
                }
            }
            return entries;
        }

        private void compare(View view) {
            Map<String, String> mayDiffer = new TreeMap<>();
            view.projections().forEach(part -> part.tables().forEach(table -> mayDiffer.put(table, part.mayDiffer())));
            mayDiffer.forEach((table, condition) -> compare(table, condition + " or " + TwinTables.EQUAL));
        }

        private void compare(OpenStreamTable<GameState> table) {
            new GameTable(expected)
                    .forEachUnfinished(games -> table.insert().accept(expected.prefix() + table.name(), games));
            compare(table.name(), table.agreement().get());
        }

        private void compare(String table, String agreement) {
            new TwinTables(store.jdbc(), table, expected.prefix() + table)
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
