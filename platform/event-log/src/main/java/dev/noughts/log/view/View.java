package dev.noughts.log.view;

import static org.springframework.util.ReflectionUtils.rethrowRuntimeException;

import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.PositionStore;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.messaging.annotation.ParameterResolverFactory;

/** A follower and its projections, which are filled and rebuilt together. */
public final class View {
    /** The view of version 1.0.0. Its nodes may follow or rebuild it, and know just its five tables: it gets no more. */
    public static final String FIRST = "views";

    private static final Duration BATCH_GAP = Duration.ofMillis(200);
    // A busy player's rows are then written half as often. The first view's batches would outlive young collections.
    private static final Duration BUSY_GAP = Duration.ofMillis(400);
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final String name;
    private final List<Projection<?>> projections;
    private final PositionStore positions;
    private final ViewHandlers handlers;
    private final Follower follower;

    View(
            String name,
            List<Projection<?>> projections,
            ViewTables live,
            ParameterResolverFactory parameters,
            Followers followers,
            PositionStore positions) {

        this.name = name;
        this.projections = projections;
        this.positions = positions;
        this.handlers = new ViewHandlers(this, live, parameters);
        this.follower = followers.projection(name, BATCH_GAP, name.equals(FIRST) ? BATCH_GAP : BUSY_GAP, handlers);
        positions.expect(name, revision());
    }

    public String name() {
        return name;
    }

    /** A projection that joins raises it too, or it would never get the earlier events. */
    public int revision() {
        int joined = name.equals(FIRST) ? 0 : projections.size() - 1;
        return joined + projections.stream().mapToInt(Projection::revision).sum();
    }

    public List<Projection<?>> projections() {
        return projections;
    }

    public List<String> tables() {
        return projections.stream()
                .flatMap(projection -> projection.tables().stream())
                .distinct()
                .toList();
    }

    public Follower follower() {
        return follower;
    }

    public boolean handles(Class<?> event) {
        return handlers.canHandleType(event);
    }

    /** Whether the live tables were made by this revision, from the start of the log. Until then nobody may read them. */
    public boolean isFilled() {
        return positions.reached(name).isPresent();
    }

    /** Lets a reader see every command answered so far. Gives up, with false, if the view is stuck or not filled. */
    public boolean catchUp() {
        return follower.awaitCaughtUp(PATIENCE);
    }

    /** Applies the next events to a set of tables, in the caller's transaction. */
    public void project(List<? extends LogEntry<?>> entries, ViewTables tables) {
        handlers.project(entries, tables, (event, failure) -> rethrowRuntimeException(failure));
    }

    /** The same, going on after an event whose handlers fail, unless {@code onFailure} throws. */
    public void project(List<? extends LogEntry<?>> entries, ViewTables tables, OnFailure onFailure) {
        handlers.project(entries, tables, onFailure);
    }

    /**
     * For a rebuild, which handles a batch on one thread while another writes the batch before. The function takes
     * consecutive batches, and gives what writes each in its caller's transaction. The tables may lack only the last one.
     */
    public Function<List<? extends LogEntry<?>>, Runnable> ahead(ViewTables tables) {
        Map<String, Object> handedOn = new HashMap<>();
        return entries -> handlers.handleAhead(entries, tables, handedOn);
    }

    /** Is told of an event whose handlers have failed. */
    public interface OnFailure extends BiConsumer<DomainEventMessage<?>, RuntimeException> {}
}
