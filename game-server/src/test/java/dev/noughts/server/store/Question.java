package dev.noughts.server.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A request that changes nothing: a read, a repeat or one that is refused. A line of {@code answers.ndjson} is its path,
 * its answer and, unless Ada simply reads it, the rest.
 */
record Question(String path, How how) {
    /** In place of the admin token, which is no part of a store. */
    static final String ADMIN = "admin";

    // A restore, an import or a new wording may change these.
    private static final List<String> UNPROMISED = List.of("epoch", "paused", "title", "detail");

    /** With a body, it is a POST. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record How(
            String token, @Nullable String body, @Nullable String key) {
        static final How AS_ADA = new How(StoreRecorder.TOKEN, null, null);
    }

    static Question of(JsonNode line) {
        return new Question(
                line.get(0).asString(), line.has(2) ? Client.JSON.treeToValue(line.get(2), How.class) : How.AS_ADA);
    }

    String lineFrom(Service service) {
        JsonNode answer = answerOf(service);
        UNPROMISED.forEach(field -> answer.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field)));
        ArrayNode line = Client.JSON.createArrayNode().add(path).add(answer);
        return Client.JSON.writeValueAsString(how.equals(How.AS_ADA) ? line : line.addPOJO(how));
    }

    /** CSV and game records are one string. */
    JsonNode answerOf(Service service) {
        Client asker =
                how.token.equals(ADMIN) ? service.admin() : service.anyone().withToken(how.token);
        String[] headers = how.key == null ? new String[0] : new String[] {"Idempotency-Key", how.key};
        Answer answer = how.body == null ? asker.get(path).expect(200) : asker.post(path, how.body, headers);
        if (!answer.header("Content-Type").contains("json")) {
            return Client.JSON.stringNode(answer.body());
        }
        JsonNode json = answer.json();
        if (json.get("actions") instanceof ArrayNode actions) {
            actions.removeIf(action -> action.path("action").asString().equals("import"));
        }
        return json;
    }
}
