package dev.noughts.server.problem;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_WAITING;
import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.IDEMPOTENCY_KEY_REUSED;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_YOUR_TURN;
import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;
import static dev.noughts.kernel.refusal.RefusalCode.SEAT_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_OFF_BOARD;
import static dev.noughts.kernel.refusal.RefusalCode.SQUARE_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.STORE_NOT_EMPTY;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LARGE;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LATE_TO_ABORT;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_MANY_GAMES;
import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static dev.noughts.kernel.refusal.RefusalCode.WRONG_NODE;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.server.address.PathPrefix;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.ee11.servlet.ServletContextResponse;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An error as RFC 9457 spells it. */
public record Problem(int status, String code, String detail, Map<String, Object> facts) {

    private static final String WRONG_METHOD =
            "This address does not take that method. See the Allow header, or /docs.";
    private static final JsonMapper JSON = JsonMapper.builder()
            .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
            .build();

    public static Problem of(Refusal refusal) {
        String hint = refusal.code() == NOT_YOUR_TURN ? " ?wait=30 waits for you." : "";
        return new Problem(status(refusal.code()), refusal.code().code(), refusal.detail() + hint, refusal.facts());
    }

    /** For errors of which only the status is known. */
    public static Problem ofStatus(int status) {
        return switch (status) {
            case 404 -> of(NOT_FOUND.because("There is nothing at this address. The routes are listed at /docs."));
            case 405 -> new Problem(status, "method-not-allowed", WRONG_METHOD, Map.of());
            case 500 -> new Problem(status, "internal-error", "The service has a fault. Its log says more.", Map.of());
            case 503 ->
                of(UNAVAILABLE.because(
                        "The database did not complete this; the service's log says why. A command may or may not"
                                + " have been stored: send it again shortly, with its Idempotency-Key."));
            default ->
                of(
                        INVALID_REQUEST.because(
                                "The request is not well-formed HTTP. Check its headers, and percent-encode any unusual or non-ASCII character in its address (curl -G --data-urlencode does)."));
        };
    }

    public void writeTo(HttpServletResponse response) throws IOException {
        response.getOutputStream().write(prepare(ServletContextResponse.getServletContextResponse(response)));
    }

    /** Without blocking. */
    public void writeTo(Response response, Callback written) {
        response.write(true, ByteBuffer.wrap(prepare(response)), written);
    }

    /** For a client that sees the service under this {@link PathPrefix}. */
    public JsonNode body(String prefix) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(
                HttpStatus.valueOf(status), detail.replace(" /docs.", " " + prefix + "/docs."));
        // With no type, the title would have to be the status's own phrase (section 4.2.1).
        problem.setType(URI.create(prefix + "/docs#" + code));
        problem.setTitle(StringUtils.capitalize(code.replace('-', ' ')));
        problem.setProperty("code", code);
        facts.forEach(problem::setProperty);
        return JSON.valueToTree(problem);
    }

    /** Sets the status and headers, and gives the body. */
    private byte[] prepare(Response response) {
        byte[] body = JSON.writeValueAsBytes(body(PathPrefix.of(response.getRequest())));

        response.setStatus(status);
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(HttpHeader.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        // Jetty counts it. Given a length, its servlet context would find an error's body short, and start over.
        headers.remove(HttpHeader.CONTENT_LENGTH);
        if (status == HttpStatus.UNAUTHORIZED.value() && !headers.contains(HttpHeader.WWW_AUTHENTICATE)) {
            headers.put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        }
        if (status == HttpStatus.TOO_MANY_REQUESTS.value() || status == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            headers.put(
                    HttpHeader.RETRY_AFTER, facts.getOrDefault("retryAfter", 1).toString());
        }
        return body;
    }

    @SuppressWarnings("deprecation") // The switch must name every code, also one that is no longer used.
    public static int status(RefusalCode code) {
        return switch (code) {
            case INVALID_REQUEST -> 400;
            case UNAUTHENTICATED -> 401;
            case NOT_A_PLAYER, FORBIDDEN, BANNED, BLOCKED -> 403;
            case NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case VERSION_CONFLICT,
                    GAME_OVER,
                    GAME_NOT_STARTED,
                    NOT_YOUR_TURN,
                    SQUARE_TAKEN,
                    SEAT_TAKEN,
                    ALREADY_SEATED,
                    TOO_LATE_TO_ABORT,
                    GAME_NOT_OVER,
                    ALREADY_WAITING,
                    TOO_MANY_GAMES,
                    NAME_TAKEN,
                    TOURNAMENT_STARTED,
                    TOURNAMENT_NOT_STARTED,
                    TOURNAMENT_OVER,
                    TOURNAMENT_FULL,
                    TOO_FEW_PLAYERS,
                    ROUND_NOT_OVER,
                    STORE_NOT_EMPTY -> 409;
            case TOO_LARGE -> 413;
            case WRONG_NODE -> 421;
            case SQUARE_OFF_BOARD, IDEMPOTENCY_KEY_REUSED -> 422;
            case RATE_LIMITED -> 429;
            case UNAVAILABLE -> 503;
        };
    }
}
