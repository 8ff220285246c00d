package dev.noughts.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the service answered. Fields are named by JSON pointers. */
public record Answer(HttpResponse<String> response) {
    public int status() {
        return response.statusCode();
    }

    public String body() {
        return response.body();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
        return Client.JSON.readTree(body());
    }

    /** Its games as their last commands were answered. A projection fills in {@code ratingChanges} at any moment after. */
    public static JsonNode beforeRating(JsonNode json) {
        JsonNode copy = json.deepCopy();
        copy.findParents("ratingChanges").forEach(game -> ((ObjectNode) game).putNull("ratingChanges"));
        return copy;
    }

    public JsonNode at(String pointer) {
        JsonNode value = json().at(pointer);
        assertThat(value.isMissingNode())
                .as("%s is missing in %s", pointer, body())
                .isFalse();
        return value;
    }

    /** A plain value as text, anything else as JSON with ' for ". */
    public String text(String pointer) {
        JsonNode value = at(pointer);
        if (value.isNull()) {
            return null;
        }
        return value.isValueNode() ? value.asString() : value.toString().replace('"', '\'');
    }

    public int number(String pointer) {
        return at(pointer).intValue();
    }

    /** One field of each item in a list. */
    public List<String> each(String list, String field) {
        return at(list).valueStream().map(item -> item.at(field).asString()).toList();
    }

    public String id() {
        return text("/id");
    }

    /** The status, followed by the code if it is a refusal. */
    public String outcome() {
        return status() < 400 ? String.valueOf(status()) : status() + " " + text("/code");
    }

    public Answer expect(int status) {
        assertThat(status()).as(body()).isEqualTo(status);
        return this;
    }

    /** Checks that this is a well-formed refusal, and gives its detail. */
    public String refused(int status, String code) {
        assertThat(outcome()).as(body()).isEqualTo(status + " " + code);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(number("/status")).isEqualTo(status);
        assertThat(text("/title")).isNotBlank();
        assertThat(text("/detail")).isNotBlank();
        return text("/detail");
    }
}
