package dev.noughts.command.fairplay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.FairPlayEvent;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Each event's fields as JSON, but for its time, which the log keeps. So a field's name never changes. */
@Component
public final class FairPlayCodec implements AggregateCodec<FairPlayEvent> {
    private static final Map<Class<? extends FairPlayEvent>, String> STORED_NAMES = Map.of(
            SeasonStarted.class, "SeasonStarted",
            GameVoided.class, "GameVoided",
            PlayerBanned.class, "PlayerBanned",
            BanCarriedOut.class, "BanCarriedOut",
            BanLifted.class, "BanLifted");
    private static final Set<String> OPTIONAL = Set.of("takenBack", "ban", "reason");
    private static final JsonMapper JSON = JsonMapper.builder()
            .addMixIn(GameId.class, BareValue.class)
            .addMixIn(PlayerId.class, BareValue.class)
            .addMixIn(RatingChanges.class, Sides.class)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private interface BareValue {
        @JsonValue
        Object value();
    }

    private interface Sides {
        @JsonProperty("X")
        int x();

        @JsonProperty("O")
        int o();
    }

    @Override
    public Class<FairPlayEvent> events() {
        return FairPlayEvent.class;
    }

    @Override
    public Map<String, Integer> revisions() {
        return STORED_NAMES.values().stream().collect(toMap(name -> name, name -> 1));
    }

    @Override
    public EncodedEvent encode(FairPlayEvent event) {
        String type = requireNonNull(STORED_NAMES.get(event.getClass()));
        return new EncodedEvent(type, 1, event.at(), fieldsOf(event).toString());
    }

    @Override
    public FairPlayEvent decode(UUID stream, EncodedEvent stored) {
        Class<? extends FairPlayEvent> type = STORED_NAMES.keySet().stream()
                .filter(candidate -> stored.type().equals(STORED_NAMES.get(candidate)))
                .findAny()
                .orElseThrow();
        ObjectNode data = JSON.readValue(stored.json(), ObjectNode.class);
        checkFields(data);
        FairPlayEvent event =
                JSON.treeToValue(data.deepCopy().put("at", stored.at().toString()), type);
        // Jackson alone would take "2" or 2.5 for 2, and pass over an unknown field.
        if (!fieldsOf(event).equals(data)) {
            throw new IllegalEvent("It has an unknown field, or a value of the wrong kind.");
        }
        if (event instanceof SeasonStarted season && season.number() < 2) {
            throw new IllegalEvent("The first season that is started is number 2.");
        }
        if (event instanceof BanEvent ban && ban.player().isComputer()) {
            throw new IllegalEvent("The computer cannot be banned.");
        }
        if (!event.stream().equals(stream)) {
            throw new IllegalEvent("It belongs in the stream " + event.stream() + ".");
        }
        return event;
    }

    private static ObjectNode fieldsOf(FairPlayEvent event) {
        return JSON.<ObjectNode>valueToTree(event).without("at");
    }

    private static void checkFields(JsonNode object) {
        object.forEachEntry((name, value) -> {
            if (value.isNull()
                    ? !OPTIONAL.contains(name)
                    : value.isString() && value.asString().isEmpty()) {
                throw new IllegalEvent(Words.quote(name) + " has no value.");
            }
            checkFields(value);
        });
    }
}
