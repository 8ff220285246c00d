package dev.noughts.cli.http;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.json.JsonText;
import dev.noughts.cli.terminal.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a server sent back. */
final class Answer {
    private static final int LARGEST_BODY = 16 << 20;

    private final int status;
    private final byte[] body;
    private final @Nullable String retryAfter;
    private final @Nullable String location;

    private Answer(int status, byte[] body, @Nullable String retryAfter, @Nullable String location) {
        this.status = status;
        this.body = body;
        this.retryAfter = retryAfter;
        this.location = location;
    }

    static Answer read(int status, @Nullable InputStream body, Function<String, @Nullable String> header)
            throws IOException {
        byte[] bytes = body == null ? new byte[0] : body.readNBytes(LARGEST_BODY + 1);
        if (bytes.length > LARGEST_BODY) {
            throw new Failure("The server's answer is larger than 16 MB.");
        }
        String length = header.apply("Content-Length");
        if (body != null && length != null && !length.equals(Integer.toString(bytes.length))) {
            throw new IOException("the answer was cut off");
        }
        return new Answer(status, bytes, header.apply("Retry-After"), header.apply("Location"));
    }

    boolean succeeded() {
        return status / 100 == 2;
    }

    /** Whether the same request may well succeed later. */
    boolean isTemporary() {
        return status == 429 || (status >= 502 && status <= 504);
    }

    Duration askedPause() {
        return retryAfter != null && retryAfter.matches("\\d{1,9}")
                ? Duration.ofSeconds(Long.parseLong(retryAfter))
                : Duration.ZERO;
    }

    Json json(ServerAddress from) {
        if (!succeeded()) {
            throw failure(from);
        }
        try {
            return body.length == 0 ? new Json("", Map.of()) : JsonText.read(body);
        } catch (Json.Malformed e) {
            throw new Failure(from + " does not answer like a Noughts server. Check the address.", e);
        }
    }

    Failure failure(ServerAddress from) {
        if (status / 100 == 3 && location != null) {
            return new Failure(from + " redirects to " + location + ". Give the server's own address with --server.");
        }
        String unexplained = from + " answered HTTP " + status
                + (isTemporary() ? ". Try again later." : ". Is it a Noughts server?");
        try {
            Json problem = JsonText.read(body);
            return problem.has("code") ? new Refused(problem) : new Failure(unexplained);
        } catch (Json.Malformed e) {
            return new Failure(unexplained, e);
        }
    }
}
