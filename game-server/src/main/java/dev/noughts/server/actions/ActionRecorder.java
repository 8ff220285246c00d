package dev.noughts.server.actions;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static org.springframework.web.servlet.HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE;
import static org.springframework.web.servlet.HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE;

import dev.noughts.log.work.Failures;
import dev.noughts.query.actions.ActionTable;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.JsonAnswer;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.handler.MappedInterceptor;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.databind.json.JsonMapper;

/**
 * Records an operator's change just before it is answered: as an advice if Spring writes the body, and otherwise as
 * an interceptor. Seasons, voids and bans are not here, since their events name the key.
 */
@ControllerAdvice
record ActionRecorder(
        ActionTable actions,
        JsonMapper json,
        Failures failures,
        @Qualifier("sharedClock") InstantSource clock) implements ResponseBodyAdvice<Object>, HandlerInterceptor {
    static final Map<String, Recorded> ROUTES = Map.ofEntries(
            route("POST", "/admin/players", "create-player", 201),
            route("PATCH", "/admin/players/{id}", "rename-player", 200),
            route("DELETE", "/admin/players/{id}", "delete-player", 204),
            route("POST", "/admin/players/{id}/token", "replace-token", 200),
            route("POST", "/admin/games", "arrange-game", 201, 200),
            route("POST", "/admin/games/{id}/abort", "abort-game", 200),
            route("POST", "/admin/tournaments", "create-tournament", 201, 200),
            route("POST", "/tournaments/{id}/start", "start-tournament", 200),
            route("POST", "/tournaments/{id}/next", "start-round", 200),
            route("POST", "/tournaments/{id}/cancel", "cancel-tournament", 200),
            route("DELETE", "/tournaments/{id}/players/{playerId}", "remove-entrant", 200),
            route("POST", "/admin/keys", "issue-key", 201, 200),
            route("DELETE", "/admin/keys/{id}", "revoke-key", 204),
            route("POST", "/admin/webhooks", "add-webhook", 201, 200),
            route("DELETE", "/admin/webhooks/{id}", "delete-webhook", 204),
            route("POST", "/admin/webhooks/{id}/resume", "resume-webhook", 200),
            route("POST", "/admin/rebuild", "rebuild", 202),
            route("POST", "/admin/import", "import", 200));

    /** A repeat's status is among them where the table can tell a repeat, since the first answer may have been a 503. */
    record Recorded(String action, List<Integer> statuses) {}

    @Bean
    MappedInterceptor recordingActions() {
        return new MappedInterceptor(new String[] {Api.ROOT + "/admin/**", Api.ROOT + "/tournaments/**"}, this);
    }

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
        int status = ((ServletServerHttpResponse) response).getServletResponse().getStatus();
        note(((ServletServerHttpRequest) request).getServletRequest(), status, body);
        return body;
    }

    @Override
    public void postHandle(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable ModelAndView model) {
        if (model != null && model.getView() instanceof JsonAnswer answer) {
            note(request, (answer.location() == null ? HttpStatus.OK : HttpStatus.CREATED).value(), answer.body());
        } else if (response.getStatus() == HttpStatus.NO_CONTENT.value()) {
            note(request, response.getStatus(), null);
        }
    }

    private void note(HttpServletRequest request, int status, @Nullable Object body) {
        Recorded route = ROUTES.get(request.getMethod() + " " + request.getAttribute(BEST_MATCHING_PATTERN_ATTRIBUTE));
        if (route != null
                && route.statuses().contains(status)
                && Caller.present().isEmpty()) {
            try {
                actions.add(clock.instant(), Operator.required().because(null), route.action(), target(request, body));
            } catch (RuntimeException e) {
                // The change is made, and an error would have its caller make it again.
                failures.happened("record of actions", e);
            }
        }
    }

    private @Nullable String target(HttpServletRequest request, @Nullable Object body) {
        Map<?, ?> path = (Map<?, ?>) requireNonNull(request.getAttribute(URI_TEMPLATE_VARIABLES_ATTRIBUTE));
        String id = path.get("id") instanceof String typed
                ? typed
                : json.valueToTree(body).path("id").stringValue(null);
        String entrant = path.get("playerId") instanceof String typed ? "/" + Values.playerId(typed) : "";
        return id == null ? null : UUID.fromString(id.strip()) + entrant;
    }

    private static Map.Entry<String, Recorded> route(String method, String path, String action, Integer... statuses) {
        return entry(method + " " + Api.ROOT + path, new Recorded(action, List.of(statuses)));
    }
}
