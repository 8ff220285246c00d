package dev.noughts.query.board;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.view.ViewBatch;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives a handler that asks for a {@link GameState} or a {@link GameRow} the game just after its event, or the one that was voided. */
@Component
record GameFold(GameLoader loader) implements ParameterResolverFactory {
    private static final String GAMES = "games";

    private record Games(GameLoader.StoredGames stored, Map<GameId, GameRow> folded) {
        @Nullable
        GameRow soFar(GameId id) {
            return folded.computeIfAbsent(id, first -> stored.upTo(id, 0).base());
        }
    }

    private record Resolver(Function<DomainEventMessage<?>, Object> value) implements ParameterResolver<Object> {
        @Override
        public Object resolveParameterValue(Message<?> event) {
            return value.apply((DomainEventMessage<?>) event);
        }

        @Override
        public boolean matches(Message<?> event) {
            return gameOf(event.getPayload()) != null;
        }
    }

    @Override
    public @Nullable ParameterResolver<?> createInstance(Executable handler, Parameter[] parameters, int index) {
        Class<?> type = parameters[index].getType();
        if (type == GameRow.class) {
            return new Resolver(this::after);
        }
        return type == GameState.class ? new Resolver(event -> after(event).game()) : null;
    }

    /** Whether the event's game has been folded that far already. */
    boolean isPast(EventMessage<?> message) {
        return message.getPayload() instanceof GameEvent event
                && ((DomainEventMessage<?>) message).getSequenceNumber()
                        < GameRow.versionOf(games().soFar(event.gameId()));
    }

    static Set<GameId> startedIn(ViewBatch batch) {
        return batch.events().stream()
                .filter(GameStarted.class::isInstance)
                .map(start -> ((GameStarted) start).gameId())
                .collect(toSet());
    }

    private static @Nullable GameId gameOf(Object event) {
        if (event instanceof GameVoided voiding) {
            return voiding.game();
        }
        return event instanceof GameEvent played ? played.gameId() : null;
    }

    private GameRow voided(GameId id, long earlierVoids) {
        GameRow row = games().soFar(id);
        if (row == null || !row.game().isOver()) {
            Replay whole = games().stored().upTo(id, GameLoader.LATEST);
            row = whole.version() == 0 ? null : whole.at(whole.version());
        }
        if (row == null || !row.game().hasResult() || earlierVoids > 0) {
            throw new IllegalEvent("Game " + id + " has no result to void.");
        }
        return row;
    }

    private GameRow after(DomainEventMessage<?> message) {
        if (message.getPayload() instanceof GameVoided voiding) {
            return voided(voiding.game(), message.getSequenceNumber());
        }
        GameEvent event = (GameEvent) message.getPayload();
        int version = (int) message.getSequenceNumber() + 1;
        Games games = games();
        GameRow row = games.soFar(event.gameId());
        if (row != null && row.game().version() == version) {
            return row;
        }
        if (GameRow.versionOf(row) < version - 1) {
            // No handler has asked for the events in between. If the log lacks them too, evolve says so.
            Replay before = games.stored().upTo(event.gameId(), version - 1);
            row = before.version() == version - 1 ? before.at(version - 1) : row;
        }
        row = GameRow.evolve(row, event, version, positionOf(message));
        games.folded().put(event.gameId(), row);
        return row;
    }

    private Games games() {
        return Batch.resource(GAMES, this::read, games -> {});
    }

    private Games read() {
        ViewBatch batch = ViewBatch.current();
        Set<GameId> ids = batch.events().stream()
                .flatMap(event -> Stream.ofNullable(gameOf(event)))
                .collect(toCollection(HashSet::new));
        Map<GameId, GameRow> folded = new HashMap<>();
        if (batch.tables().loading() && GameTable.isIn(batch.view())) {
            // The table has no row for a new game, and may be behind for one that the batch before has changed.
            ids.removeAll(startedIn(batch));
            if (batch.handedOn().get(GAMES) instanceof Games before) {
                folded.putAll(before.folded());
                folded.keySet().retainAll(ids);
                ids.removeAll(folded.keySet());
            }
        }
        Map<GameId, List<LogEntry<GameEvent>>> begun = GameTable.isIn(batch.view()) ? Map.of() : begunIn(batch, ids);
        ids.removeAll(begun.keySet());
        GameLoader.StoredGames older = loader.load(batch, ids);
        Games games = new Games(
                (id, version) -> begun.containsKey(id)
                        ? new Replay(
                                null,
                                begun.get(id).stream()
                                        .filter(entry -> entry.version() <= version)
                                        .toList())
                        : older.upTo(id, version),
                folded);
        batch.handedOn().put(GAMES, games);
        return games;
    }

    /** The events of those of these games that start in this batch, which therefore need no reading. */
    private static Map<GameId, List<LogEntry<GameEvent>>> begunIn(ViewBatch batch, Set<GameId> ids) {
        Map<GameId, List<LogEntry<GameEvent>>> begun = new HashMap<>();
        for (Message<?> message : batch.messages()) {
            if (message.getPayload() instanceof GameEvent event && ids.contains(event.gameId())) {
                int version = (int) ((DomainEventMessage<?>) message).getSequenceNumber() + 1;
                if (version == 1 || begun.containsKey(event.gameId())) {
                    begun.computeIfAbsent(event.gameId(), id -> new ArrayList<>())
                            .add(new LogEntry<>(
                                    positionOf(message), event.gameId().value(), version, event.at(), event, null));
                }
            }
        }
        return begun;
    }

    private static long positionOf(Message<?> message) {
        return ((TrackedEventMessage<?>) message).trackingToken().position().orElseThrow();
    }
}
