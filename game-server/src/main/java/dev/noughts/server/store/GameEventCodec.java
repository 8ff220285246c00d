package dev.noughts.server.store;

import dev.noughts.log.EncodedEvent;
import dev.noughts.log.EventCodec;
import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.event.IllegalEvent;
import tools.jackson.databind.json.JsonMapper;
import java.util.Map;
import java.util.UUID;
/** Game events as JSON. When an event gets a second revision, its upcaster goes into {@link #decode}. */
public final class GameEventCodec implements EventCodec<GameEvent> {
    private static final JsonMapper JSON = new JsonMapper();

    @Override
    public EncodedEvent encode(GameEvent event) {
        EventFormat.Written written = EventFormat.write(event);
        return new EncodedEvent(written.type(), EventFormat.REVISION, event.at(), JSON.writeValueAsString(written.data()));
    }

    @Override
    public GameEvent decode(UUID stream, EncodedEvent encoded) {
        if (encoded.revision() != EventFormat.REVISION) {
            throw new IllegalEvent("Revision " + encoded.revision() + " is unknown to this release.");
        }
        return EventFormat.read(new GameId(stream), encoded.at(), encoded.type(), JSON.readValue(encoded.json(), Map.class))
                .orElseThrow(() -> new IllegalEvent("The type " + encoded.type() + " is unknown to this release."));
    }
}
