package dev.noughts.command.game;

import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import java.util.Map;
import java.util.UUID;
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

    @Override
    public Class<GameEvent> events() {
        return GameEvent.class;
    }

    @Override
    public Map<String, Integer> revisions() {
        return REVISIONS;
    }

    @Override
    public EncodedEvent encode(GameEvent event) {
        EventFormat.Written written = EventFormat.write(event);
        return new EncodedEvent(
                written.type(), written.revision(), event.at(), JSON.writeValueAsString(written.data()));
    }

    @Override
    public GameEvent decode(UUID stream, EncodedEvent encoded) {

        return EventFormat.read(new GameId(stream), encoded.at(), encoded.type(), DATA.readValue(encoded.json()))
                .orElseThrow();
    }
}
