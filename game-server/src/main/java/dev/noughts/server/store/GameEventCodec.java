package dev.noughts.server.store;

import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventCodec;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Game events as JSON. When an event gets a second revision, its upcaster goes into {@link #decode}. */
public final class GameEventCodec implements EventCodec<GameEvent> {
    private static final JsonMapper JSON = new JsonMapper();

    @Override
    public EncodedEvent encode(GameEvent event) {
        EventFormat.Written written = EventFormat.write(event);
        return new EncodedEvent(
                written.type(), written.revision(), event.at(), JSON.writeValueAsString(written.data()));
    }

    @Override
    public GameEvent decode(UUID stream, EncodedEvent encoded) {
        if (encoded.revision() != EventFormat.FIRST_REVISION) {
            throw new IllegalEvent("Revision " + encoded.revision() + " is unknown to this release.");
        }
        return EventFormat.read(
                        new GameId(stream), encoded.at(), encoded.type(), JSON.readValue(encoded.json(), Map.class))
                .orElseThrow(() -> new IllegalEvent("The type " + encoded.type() + " is unknown to this release."));
    }
}
