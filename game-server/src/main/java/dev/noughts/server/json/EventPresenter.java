package dev.noughts.server.json;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.Codecs;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.LogEntry;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Shows any aggregate's events. All but a game's are shown as they are stored. */
@Component
public record EventPresenter(Codecs codecs, JsonMapper json) {
    private static final TypeReference<Map<String, @Nullable Object>> FIELDS = new TypeReference<>() {};

    public EventJson show(LogEntry<?> entry) {
        if (entry.event() instanceof GameEvent event) {
            return EventJson.of(entry.version(), event);
        }
        EncodedEvent stored = codecs.encode(entry.event());
        return new EventJson(entry.version(), stored.type(), entry.at(), json.readValue(stored.json(), FIELDS));
    }
}
