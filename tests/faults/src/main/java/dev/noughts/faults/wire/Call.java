package dev.noughts.faults.wire;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request, which can be sent any number of times. */
public record Call(
        String method,
        String path,
        Map<String, String> headers,
        @Nullable String body) {
    private static final String API = "/api/v1";

    /** It is a POST if it has a body. */
    public Call(String path, Map<String, String> headers, @Nullable String body) {
        this(body == null ? "GET" : "POST", path, headers, body);
    }

    public static Call delete(String path) {
        return new Call("DELETE", API + path, Map.of(), null);
    }

    public static Call get(String path) {
        return new Call(API + path, Map.of(), null);
    }

    public static Call post(String path, Map<String, ?> body) {
        return new Call(API + path, Map.of("Content-Type", "application/json"), Http.JSON.writeValueAsString(body));
    }

    public Call as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Call keyed() {
        return with("Idempotency-Key", UUID.randomUUID().toString());
    }

    public Call with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Call(method, path, more, body);
    }

    /** Without the headers, which hold the token. */
    @Override
    public String toString() {
        return method + " " + path + (body == null ? "" : " " + body);
    }
}
