package dev.noughts.query.upkeep;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.Snapshots;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import dev.noughts.query.projection.Projector;
import dev.noughts.query.projection.Views;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Standings;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.ViewTables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Builds every view anew in a second set of tables while the first goes on serving, then swaps them. Each step commits
 * with its progress, so any node can take the next one, also after a crash. The last also writes the tables of unfinished
 * games anew, from the new views. It sends no commands.
 */
@Component
public final class Rebuild {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);
    private static final int EVENTS_PER_STEP = 10_000;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final EventLog<GameEvent> log;
    private final PositionStore positions;
    private final RetiredPlayers retired;
    private final Snapshots snapshots;
    private final NextTables next;
    private final Semaphore requested = new Semaphore(0);
    private final List<OpenStreamTable<GameState>> openTables;
    private final Loop loop;

    Rebuild(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            EventLog<GameEvent> log,
            PositionStore positions,
            RetiredPlayers retired,
            Snapshots snapshots,
            List<OpenStreamTable<GameState>> openTables,
            Failures failures) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.log = log;
        this.positions = positions;
        this.retired = retired;
        this.snapshots = snapshots;
        this.next = new NextTables(jdbc);
        this.openTables = openTables;
        this.loop = new Loop("rebuild", Duration.ZERO, failures, this::work);
    }

    /** Starts a rebuild, unless one is under way. One that keeps failing, as after a change of schema, starts afresh. */
    public void request() {
        if (loop.failure().isPresent()) {
            run("delete from rebuild");
        }
        begin();
        log.confirm();
        requested.release();
    }

    /** How many events the running rebuild has done; empty when none runs. */
    public Optional<Long> progress() {
        return jdbc.sql("select position from rebuild").query(Long.class).optional();
    }

    public Loop loop() {
        return loop;
    }

    private void begin() {
        if (progress().isEmpty()) {
            transaction.executeWithoutResult(status -> {
                if (jdbc.sql("insert into rebuild (position) values (0) on conflict do nothing")
                                .update()
                        == 1) {
                    snapshots.allowLongStatements();
                    retired.mend();
                    next.createEmpty();
                }
            });
        }
    }

    private void work() throws InterruptedException {
        try {
            if (positions.anyBeyondTheLog()) {
                begin();
            }
            if (!Boolean.TRUE.equals(transaction.execute(status -> step()))) {
                awaitRequest(1);
            }
        } catch (DataAccessException e) {
            // Each try at a swap holds readers up, and a backup can stand in its way for long.
            awaitRequest(3);
            throw e;
        }
    }

    private void awaitRequest(int seconds) throws InterruptedException {
        if (requested.tryAcquire(seconds, TimeUnit.SECONDS)) {
            requested.drainPermits();
        }
    }

    private boolean step() {
        Long done = jdbc.sql("select position from rebuild for update skip locked")
                .query(Long.class)
                .optional()
                .orElse(null);
        if (done == null) {
            return false;
        }
        List<EventRow> rows = log.table().after(done, EVENTS_PER_STEP);
        new Projector(next.tables()).project(rows.stream().map(log::decode).toList());
        long position = done + rows.size();
        // The log grows while the indexes are built, so the swap waits for another step.
        if (rows.size() == EVENTS_PER_STEP || buildIndexes()) {
            jdbc.sql("update rebuild set position = ?").param(position).update();
        } else {
            swap(position);
        }
        return true;
    }

    private boolean buildIndexes() {
        snapshots.allowLongStatements();
        return next.index();
    }

    // Locks are taken in the projection's own order: its token, the standings, the tables.
    private void swap(long position) {

        snapshots.allowLongStatements();
        positions.reset(Views.NAME, position);
        new Standings(ViewTables.live(jdbc)).lock();
        retired.applyTo(next.tables());
        List<String> mended = next.mendAttached();
        for (OpenStreamTable<GameState> table : openTables) {
            positions.reset(table.follower().name(), position);
            run("delete from " + table.name());
            new GameTable(next.tables()).forEachUnfinished(games -> table.insert(table.name(), games));
        }
        next.replaceLive(mended);
        run("delete from rebuild");
        LOG.info("Rebuilt the views from {} events", position);
    }

    private void run(String sql) {
        jdbc.sql(sql).update();
    }
}
