package dev.noughts.faults.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Single attempts. It uses {@link HttpURLConnection} because that can time out in the middle of a body. */
public final class Http {
    public static final JsonMapper JSON = new JsonMapper();

    static {
        // A silent second attempt would be missing from the record.
        System.setProperty("sun.net.http.retryPost", "false");
        System.setProperty("http.maxConnections", "400");
    }

    private Http() {}

    public static Reply send(int port, Call call, Duration patience) {
        try {
            HttpURLConnection exchange = open(port, call, patience);
            int status = exchange.getResponseCode();
            try (InputStream in = status < 400 ? exchange.getInputStream() : exchange.getErrorStream()) {
                JsonNode body = in == null ? JSON.missingNode() : JSON.readTree(in.readAllBytes());
                boolean cutShort = body.isMissingNode() && status < 500 && status != 204;
                return cutShort
                        ? Reply.NONE
                        : new Reply(status, body, exchange.getHeaderField("Retry-After"), Way.HTTP);
            }
        } catch (IOException | JacksonException cut) {
            return Reply.NONE;
        }
    }

    public static HttpURLConnection open(int port, Call call, Duration patience) throws IOException {
        HttpURLConnection exchange = (HttpURLConnection)
                URI.create("http://127.0.0.1:" + port + call.path()).toURL().openConnection(java.net.Proxy.NO_PROXY);
        exchange.setRequestMethod(call.method());
        exchange.setConnectTimeout((int) patience.toMillis());
        exchange.setReadTimeout((int) patience.toMillis());
        exchange.setRequestProperty("Accept", "*/*");
        call.headers().forEach(exchange::setRequestProperty);
        String body = call.body();
        if (body != null) {
            exchange.setDoOutput(true);
            exchange.getOutputStream().write(body.getBytes(UTF_8));
        }
        return exchange;
    }
}
