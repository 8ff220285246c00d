package dev.noughts.command.codec;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * An event's fields as JSON, read strictly. So a field's name never changes.
 *
 * @param inTheRow the fields that are left out, since the log keeps them beside the data
 * @param optional the fields that may be null
 */
public record RecordJson(JsonMapper json, Set<String> inTheRow, Set<String> optional) {
    private interface BareValue {
        @JsonValue
        Object value();
    }

    public static JsonMapper.Builder withBareIds(JsonMapper.Builder mapper) {
        return mapper.addMixIn(GameId.class, BareValue.class)
                .addMixIn(PlayerId.class, BareValue.class)
                .addMixIn(TournamentId.class, BareValue.class)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    }

    public String write(Object event) {
        return fieldsOf(event).toString();
    }

    public <E> E read(Class<E> type, String stored, Map<String, ?> fromTheRow) {
        ObjectNode data = json.readValue(stored, ObjectNode.class);
        checkValues("data", data);
        ObjectNode whole = data.deepCopy();
        fromTheRow.forEach((name, value) -> whole.put(name, value.toString()));
        E event = json.treeToValue(whole, type);
        // Jackson alone would take "2" or 2.5 for 2, and pass over an unknown field.
        if (!fieldsOf(event).equals(data)) {
            throw new IllegalEvent("It has an unknown field, or a value of the wrong kind.");
        }
        return event;
    }

    private ObjectNode fieldsOf(Object event) {
        return json.<ObjectNode>valueToTree(event).without(inTheRow);
    }

    private void checkValues(String name, JsonNode value) {
        if (value.isNull()
                ? !optional.contains(name)
                : value.isString() && value.asString().isEmpty()) {
            throw new IllegalEvent(Words.quote(name) + " has no value.");
        }
        if (value.isArray()) {
            value.forEach(item -> checkValues(name, item));
        }
        value.forEachEntry(this::checkValues);
    }
}
