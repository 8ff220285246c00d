package dev.noughts.command.game;

import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** A game's events as JSON. */
@Component
public final class GameCodec implements AggregateCodec<GameEvent> {
    private static final JsonMapper JSON = new JsonMapper();
    private static final ObjectReader DATA = JSON.readerFor(Map.class);
    private static final Map<String, Integer> REVISIONS = Stream.of(GameEvent.Type.values())
            .collect(Collectors.toMap(GameEvent.Type::storedName, type -> EventFormat.FIRST_REVISION));

    // Most events are moves, whose data is one of 800 texts.
    private static final int MOST_MOVES = 1000;

    private final Map<String, Map<?, ?>> moves = new ConcurrentHashMap<>();

    @Override
    public Class<GameEvent> events() {
        return GameEvent.class;
    }

    @Override
    public Map<String, Integer> revisions() {
        return REVISIONS;
    }

    @Override
    public boolean reads(String type, int revision) {
        return revision >= EventFormat.FIRST_REVISION && revision <= EventFormat.latestRevision(type);
    }

    @Override
    public EncodedEvent encode(GameEvent event) {
        EventFormat.Written written = EventFormat.write(event);
        return new EncodedEvent(
                written.type(), written.revision(), event.at(), JSON.writeValueAsString(written.data()));
    }

    @Override
    public GameEvent decode(UUID stream, EncodedEvent encoded) {
        GameEvent event = EventFormat.read(new GameId(stream), encoded.at(), encoded.type(), data(encoded))
                .orElseThrow();
        if (EventFormat.revisionOf(event) > encoded.revision()) {
            throw new IllegalEvent("Revision " + encoded.revision() + " cannot hold this data.");
        }
        return event;
    }

    private Map<?, ?> data(EncodedEvent encoded) {
        return encoded.type().equals(GameEvent.Type.SQUARE_CLAIMED.storedName())
                        && encoded.revision() == EventFormat.FIRST_REVISION
                        && moves.size() < MOST_MOVES
                ? moves.computeIfAbsent(encoded.json(), DATA::readValue)
                : DATA.readValue(encoded.json());
    }
}
