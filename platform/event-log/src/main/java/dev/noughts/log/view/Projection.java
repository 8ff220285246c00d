package dev.noughts.log.view;

import dev.noughts.log.axon.Batch;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.axonframework.eventhandling.EventMessage;
import org.springframework.util.Assert;

/**
 * A bean whose {@code @EventHandler}s keep some tables. They {@link #queue} changes, and a whole batch's are written in a
 * few statements. The same handlers fill the live tables, and those of a rebuild, an audit or an import.
 *
 * @param <C> a change
 */
public abstract class Projection<C> {
    private final String view;
    private final List<String> tables;

    /** The view's name is also that of its follower. Each table needs a primary key. */
    protected Projection(String view, String... tables) {
        this.view = view;
        this.tables = List.of(tables);
        this.tables.forEach(table -> Assert.isTrue(table.startsWith("view_"), table + " must begin with view_"));
    }

    /** Raise it when the same events would give other rows. The view then fills itself again. */
    protected int revision() {
        return 0;
    }

    protected final void queue(C change) {
        queue(new Object(), change);
    }

    /** Replaces the change that this batch has queued under the same key. */
    protected final void queue(Object key, C change) {
        Batch.resource(getClass().getName(), LinkedHashMap::new, this::flush).put(key, change);
    }

    private void flush(Map<Object, C> changes) {
        write(changes.values(), ViewBatch.current().tables());
    }

    /** Stores a batch's changes, which are in the log's order, in the batch's transaction. */
    protected abstract void write(Collection<C> changes, ViewTables tables);

    /** Whether the tables show that they have this event already. If so, none of the view's projections gets it. */
    protected boolean hasSeen(EventMessage<?> event) {
        return false;
    }

    /** Does what {@link #write} has put off while the tables were {@link ViewTables#loading}, such as a {@link Merge}. */
    public void settle(ViewTables next) {}

    /** Brings a rebuild's tables up to date with whatever is not in the log, in the transaction that makes them live. */
    public void beforeSwap(ViewTables next) {}

    /** For an audit, an SQL condition under which a {@code stored} row may differ from the {@code expected} one. */
    public String mayDiffer() {
        return "false";
    }

    /** Reports where the tables show that the log ends in the middle of something, and how. */
    public void findLooseEnds(ViewTables tables, BiConsumer<String, String> report) {}

    public final List<String> tables() {
        return tables;
    }

    final String view() {
        return view;
    }
}
