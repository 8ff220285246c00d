package dev.noughts.server.reference;

import static dev.noughts.server.reference.Document.OPERATIONS;
import static dev.noughts.server.reference.Document.faults;
import static dev.noughts.server.reference.Document.resolve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Events;
import dev.noughts.server.web.Api;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** Holds real answers against the document, and remembers which of its responses it has seen. */
final class Conformance {
    private final Set<String> seen = new TreeSet<>();

    /** Checks an answer that should have this outcome, such as "200" or "409 square-taken". */
    Answer check(String outcome, Answer answer) {
        String name = operationOf(answer.response().request());
        assertThat(answer.outcome()).as("%s: %s", name, answer.body()).isEqualTo(outcome);
        checkQuery(name, answer.response().request());

        JsonNode responses = OPERATIONS.get(name).get("responses");
        String status = String.valueOf(answer.status());
        boolean specific = responses.has(status) || answer.status() < 400;
        JsonNode response = resolve(responses.required(specific ? status : "default"));
        if (specific) {
            response.path("headers")
                    .propertyNames()
                    .forEach(header ->
                            assertThat(answer.header(header)).as(header).isNotNull());
        }
        checkBody(name, response, answer);
        seen.add(name + " " + status);
        return answer;
    }

    void checkStream(String name, List<Events.Event> messages) {
        JsonNode schema = OPERATIONS.get(name).requiredAt("/responses/200/content/text~1event-stream/x-data-schema");
        assertThat(messages)
                .isNotEmpty()
                .allSatisfy(
                        message -> assertThat(faults(schema, message.data())).isEmpty());
        seen.add(name + " 200");
    }

    /** The documented successes that no answer has shown. */
    List<String> unseen() {
        return OPERATIONS.entrySet().stream()
                .flatMap(operation -> operation.getValue().get("responses").propertyNames().stream()
                        .filter(status -> status.startsWith("2"))
                        .map(status -> operation.getKey() + " " + status))
                .filter(response -> !seen.contains(response))
                .toList();
    }

    private static void checkQuery(String name, HttpRequest request) {
        String query = request.uri().getRawQuery();
        for (String parameter : query == null ? List.<String>of() : List.of(query.split("&"))) {
            assertThat(OPERATIONS.get(name).path("parameters").values())
                    .map(documented -> resolve(documented).get("name").asString())
                    .as("the parameters of %s", name)
                    .contains(parameter.replaceFirst("=.*", ""));
        }
    }

    private static void checkBody(String name, JsonNode response, Answer answer) {
        if (!response.has("content")) {
            assertThat(answer.body()).as(name).isEmpty();
            return;
        }
        String type = answer.header("Content-Type").replaceFirst(";.*", "");
        JsonNode content = response.get("content").required(type);
        if (!List.of("application/x-ndjson", "text/csv", "text/plain").contains(type)) {
            assertThat(faults(content.required("schema"), answer.json()))
                    .as("%s: %s", name, answer.body())
                    .isEmpty();
        }
        if (answer.status() >= 400) {
            assertThat(content.get("examples").propertyNames()).as(name).contains(answer.text("/code"));
        }
    }

    private static String operationOf(HttpRequest request) {
        String called = request.method() + " " + request.uri().getRawPath().substring(Api.ROOT.length());
        return OPERATIONS.keySet().stream()
                .filter(name -> called.matches(name.replaceAll("\\{\\w+}", "[^/]+")))
                .findFirst()
                .orElseThrow(() -> new AssertionError(called + " is not in the document"));
    }
}
