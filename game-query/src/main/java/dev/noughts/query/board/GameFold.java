package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.view.ViewBatch;
import java.lang.reflect.Executable;
import java.lang.reflect.Parameter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.TrackedEventMessage;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.annotation.ParameterResolver;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Gives a handler that asks for a {@link GameState} or a {@link GameRow} the game just after its event. It starts from the
 * view's own rows of games if it has them, and otherwise from the log. It keeps nothing between batches.
 */
@Component
record GameFold(EventLog<?> log) implements ParameterResolverFactory {

    private record Games(Map<UUID, GameRow> folded, Map<UUID, List<EventRow>> logs) {}

    private record Resolver(Function<DomainEventMessage<?>, Object> value) implements ParameterResolver<Object> {
        @Override
        public Object resolveParameterValue(Message<?> event) {
            return value.apply((DomainEventMessage<?>) event);
        }

        @Override
        public boolean matches(Message<?> event) {
            return event.getPayload() instanceof GameEvent;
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
                        < versionOf(games().folded().get(event.gameId().value()));
    }

    private GameRow after(DomainEventMessage<?> message) {
        GameEvent event = (GameEvent) message.getPayload();
        int version = (int) message.getSequenceNumber() + 1;
        UUID id = event.gameId().value();
        Games games = games();
        GameRow row = games.folded().get(id);
        if (row != null && row.game().version() == version) {
            return row;
        }
        for (EventRow earlier : games.logs().getOrDefault(id, List.of())) {
            if (earlier.version() > versionOf(row) && earlier.version() < version) {
                row = evolve(row, (GameEvent) log.decode(earlier).event(), earlier.version(), earlier.position());
            }
        }
        row = evolve(
                row,
                event,
                version,
                ((TrackedEventMessage<?>) message).trackingToken().position().orElseThrow());
        games.folded().put(id, row);
        return row;
    }

    private static GameRow evolve(@Nullable GameRow before, GameEvent event, int version, long position) {
        try {
            GameState game = GameState.evolve(before == null ? null : before.game(), event);
            if (game.version() != version) {
                throw new IllegalEvent("The event before it is missing.");
            }
            return new GameRow(before == null ? position : before.position(), game);
        } catch (IllegalEvent illegal) {
            throw new IllegalEvent("The event at position " + position + " is illegal. " + illegal.getMessage());
        }
    }

    private static int versionOf(@Nullable GameRow row) {
        return row == null ? 0 : row.game().version();
    }

    private Games games() {
        return Batch.resource("games", this::read, games -> {});
    }

    private Games read() {
        ViewBatch batch = ViewBatch.current();
        Set<GameId> ids = new HashSet<>();
        for (Object any : batch.events()) {
            if (any instanceof GameEvent event) {
                ids.add(event.gameId());
            }
        }
        Games games = new Games(new HashMap<>(), new HashMap<>());
        if (GameTable.isIn(batch.view())) {
            new GameTable(batch.tables())
                    .find(ids)
                    .forEach(row -> games.folded().put(row.game().id().value(), row));
        } else {
            games.logs()
                    .putAll(log
                            .table()
                            .beginnings(ids.stream().map(GameId::value).toList(), Integer.MAX_VALUE)
                            .stream()
                            .collect(Collectors.groupingBy(EventRow::stream)));
        }
        return games;
    }
}
