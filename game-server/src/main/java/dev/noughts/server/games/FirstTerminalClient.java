package dev.noughts.server.games;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Version 1.0.0's terminal client checks each game by its own rules, and gives up at the first that breaks them, be it one
 * line of a list. So it alone is told newer games in terms that it accepts.
 */
@ControllerAdvice(assignableTypes = QueryController.class)
record FirstTerminalClient(JsonMapper json) implements ResponseBodyAdvice<Object> {
    private static final String USER_AGENT = "noughts-cli";
    private static final Set<String> ITS_LEVELS = Set.of("computer-random", "computer-classic", "computer-expert");

    @Override
    public boolean supports(MethodParameter answer, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter answer,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (!USER_AGENT.equals(request.getHeaders().getFirst(HttpHeaders.USER_AGENT))) {
            return body;
        }
        if (body instanceof QueryController.GameList list) {
            return retold(list);
        }
        return body instanceof QueryController.Events log ? retold(log) : body;
    }

    /** It would refuse any move after a line that was too long, and its table shows none. */
    private JsonNode retold(QueryController.GameList list) {
        JsonNode told = json.valueToTree(list);
        for (JsonNode game : told.path("games")) {
            if (game.path("rule").asString().equals("exact")) {
                game.withArrayProperty("moves").removeAll();
            }
        }
        return told;
    }

    private JsonNode retold(QueryController.Events log) {
        JsonNode told = json.valueToTree(log);
        if (log.events().isEmpty() || log.events().get(0).version() > 1) {
            return told;
        }
        ObjectNode start = told.withObject("/events/0/data");
        // It takes any other level for a person, and only guests are seated at once as the computer is.
        if (start.path("opponent").asString().equals("computer")
                && start.path("players").valueStream().noneMatch(seat -> ITS_LEVELS.contains(seat.asString()))) {
            start.put("opponent", "guest");
        }
        // It accepts a loss on time only after moveSeconds. On a clock, each move is sure of this much.
        Object ending = log.events().get(log.events().size() - 1).data().get("reason");
        JsonNode clock = start.path("clock");
        if (clock.isObject() && (ending == null || ending.equals("timeout"))) {
            start.put(
                    "moveSeconds",
                    Math.min(
                            clock.path("seconds").asInt(),
                            clock.path("increment").asInt()));
        }
        return told;
    }
}
