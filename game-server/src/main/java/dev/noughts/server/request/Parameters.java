package dev.noughts.server.request;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A request's query string and headers. An empty value counts as absent. */
public record Parameters(Request request) {
    private static final int LONGEST_WAIT_SECONDS = 30;
    private static final int USUAL_LIMIT = 50;
    private static final int LARGEST_LIMIT = 200;

    public String address() {
        return Request.getRemoteAddr(request);
    }

    public Optional<String> text(String name) {
        // The servlet's own would stay with an open request, where tiny ones take thirty times their length in heap.
        Fields all = new Fields(true);
        try {
            UrlEncoded.decodeUtf8To(requireNonNullElse(request.getHttpURI().getQuery(), ""), all);
        } catch (IllegalArgumentException malformed) {
            throw new ResponseStatusException(HttpStatus.BAD_REQUEST);
        }
        return single(name, all.getValuesOrEmpty(name));
    }

    public Optional<String> header(String name) {
        return single(name, request.getHeaders().getValuesList(name));
    }

    public Optional<String> idempotencyKey() {
        return header("Idempotency-Key").map(Values::key);
    }

    public <E extends Enum<E>> Optional<E> word(String name, Class<E> type) {
        return text(name).map(text -> Values.word(name, text, type));
    }

    /** False if absent. */
    public boolean flag(String name) {
        return text(name).filter(text -> Values.flag(name, text)).isPresent();
    }

    public Optional<Integer> number(String name, int least, int most) {
        return text(name).map(text -> (int) Values.wholeNumber(name, text, least, most));
    }

    /** The version after which events are wanted. */
    public Optional<Integer> after() {
        return number("after", 0, Integer.MAX_VALUE);
    }

    public Duration waitTime() {
        return Duration.ofSeconds(number("wait", 0, LONGEST_WAIT_SECONDS).orElse(0));
    }

    public int limit() {
        return number("limit", 1, LARGEST_LIMIT).orElse(USUAL_LIMIT);
    }

    private static Optional<String> single(String name, List<String> values) {
        if (values.size() > 1) {
            throw INVALID_REQUEST.because(name + " is given more than once. Send it once.");
        }
        return values.isEmpty() || values.get(0).isBlank()
                ? Optional.empty()
                : Optional.of(values.get(0).strip());
    }
}
