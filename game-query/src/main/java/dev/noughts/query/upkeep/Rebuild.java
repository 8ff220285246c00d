package dev.noughts.query.upkeep;

import dev.noughts.kernel.game.GameState;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.view.View;
import dev.noughts.log.work.Loop;
import dev.noughts.query.board.GameTable;
import dev.noughts.query.upkeep.RebuildProgress.Done;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/**
 * Builds one view anew in a second set of tables while the first goes on serving, then swaps them. A view that is new or
 * has changed is first filled this way, unasked. Each step commits with its progress, so any node can take the next one,
 * also after a crash. It sends no commands.
 *
 * <p>It loads the log as fast as it can, with some changes put off until the end, then catches up as a follower would.
 */
final class Rebuild {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuild.class);

    private final View view;
    private final Upkeep store;
    private final List<OpenStreamTable<GameState>> openTables;
    private final RebuildProgress progress;
    private final ReadAhead<Runnable> pages;
    private final NextTables next;
    private final Semaphore requested = new Semaphore(0);
    private final Loop loop;

    Rebuild(View view, Upkeep store) {
        this.view = view;
        this.store = store;
        // They are written anew from the unfinished games.
        this.openTables = GameTable.isIn(view) ? store.openTables() : List.of();
        this.progress = new RebuildProgress(store.jdbc(), view);
        this.next = new NextTables(store.jdbc(), view.tables(), progress.isShared() ? "next_" : "later_");
        this.pages = new ReadAhead<>(store.log(), view::handles, () -> view.ahead(next.loading()));
        String name = view.name().equals(View.FIRST) ? "rebuild" : "rebuild-" + view.name();
        this.loop = new Loop(name, Duration.ZERO, store.failures(), this::work);
    }

    /** Starts it, unless it is under way. One that keeps failing, as after a change of schema, starts afresh. */
    void request() {
        if (loop.failure().isPresent()) {
            progress.end();
        }
        begin();
        requested.release();
    }

    Optional<Long> progress() {
        return progress.read();
    }

    Loop loop() {
        return loop;
    }

    private void begin() {
        if (progress.read().isEmpty()) {
            store.transaction().executeWithoutResult(status -> {
                if (!store.positions().isSuperseded(view.name()) && progress.begin()) {
                    store.longTransactions().allowLongStatements();
                    store.retired().mend();
                    next.createEmpty();
                }
            });
        }
    }

    private void work() throws InterruptedException {
        try {
            if (Stream.concat(Stream.of(view.follower()), openTables.stream().map(OpenStreamTable::follower))
                    .anyMatch(follower -> store.positions().needsRebuild(follower.name()))) {
                begin();
            }
            if (!Boolean.TRUE.equals(store.transaction().execute(status -> step()))) {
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
        Done done = progress.claim().orElse(null);
        if (done == null) {
            return false;
        }
        if (done.loading()) {
            load(done.events());
        } else {
            catchUp(done.events());
        }
        return true;
    }

    private void load(long done) {
        ReadAhead.Page<Runnable> page = pages.after(done);
        page.batch().run();
        boolean more = page.events() == ReadAhead.PAGE;
        if (!more) {
            store.longTransactions().allowLongStatements();
            // For sorting the backlogs.
            store.jdbc().sql("set local work_mem = '32MB'").update();
            view.projections().forEach(projection -> projection.settle(next.tables()));
            next.dropBacklogs();
        }
        progress.advance(new Done(done + page.events(), more));
    }

    private void catchUp(long done) {
        List<? extends LogEntry<?>> page = pages.read(done, ReadAhead.PAGE);
        view.project(page, next.tables());
        long position = done + page.size();
        // The log grows while the indexes are built, so the swap waits for another step.
        if (page.size() == ReadAhead.PAGE || buildIndexes()) {
            progress.advance(new Done(position, false));
        } else {
            swap(position);
        }
    }

    private boolean buildIndexes() {
        store.longTransactions().allowLongStatements();
        return next.index();
    }

    // Locks are taken in the follower's own order: its position, whatever its projections lock, the tables.
    private void swap(long position) {
        store.positions().reset(view.name(), position);
        if (store.positions().isSuperseded(view.name())) {
            next.drop();
            progress.end();
            return;
        }
        view.projections().forEach(projection -> projection.beforeSwap(next.tables()));
        List<String> mended = next.mendAttached();
        for (OpenStreamTable<GameState> table : openTables) {
            store.positions().reset(table.follower().name(), position);
            store.jdbc().sql("delete from " + table.name()).update();
            new GameTable(next.tables())
                    .forEachUnfinished(games -> table.insert().accept(table.name(), games));
        }
        next.replaceLive(mended);
        progress.end();
        LOG.info("Rebuilt the {} from {} events", view.name(), position);
    }
}
