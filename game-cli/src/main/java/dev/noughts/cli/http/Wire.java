package dev.noughts.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** One attempt at a request. {@code HttpURLConnection} does the work, since {@code HttpClient} is slow to start. */
final class Wire {
    private static final Duration CONNECT_PATIENCE = Duration.ofSeconds(5);

    static {
        // Whether a command may be sent again is for Connection to decide.
        System.setProperty("sun.net.http.retryPost", "false");
    }

    private Wire() {}

    static Answer exchange(ServerAddress server, ApiCall request) throws IOException {
        if (request.method().equals("PATCH")) {
            return Patch.exchange(server, request);
        }
        HttpURLConnection http = open(server, request);
        if (request.method().equals("POST")) {
            http.setDoOutput(true);
            try (OutputStream body = http.getOutputStream()) {
                body.write(requireNonNullElse(request.body(), "").getBytes(UTF_8));
            }
        }
        return answer(http);
    }

    static HttpURLConnection open(ServerAddress server, ApiCall request) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) server.route(request.route()).toURL().openConnection();
        http.setRequestMethod(request.method());
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout((int) CONNECT_PATIENCE.toMillis());
        http.setReadTimeout((int) request.patience().toMillis());
        http.setRequestProperty("Accept", "application/json, */*");
        http.setRequestProperty("User-Agent", "noughts-cli");
        request.headers().forEach(http::setRequestProperty);
        return http;
    }

    static Answer answer(HttpURLConnection http) throws IOException {
        int status = http.getResponseCode();
        if (status < 0) {
            throw new IOException("the answer is not HTTP");
        }
        try (InputStream body = status < 400 ? http.getInputStream() : http.getErrorStream()) {
            return Answer.read(status, body, http::getHeaderField);
        }
    }

    /** The one method that {@code HttpURLConnection} refuses to send. */
    private static final class Patch {
        static Answer exchange(ServerAddress server, ApiCall request) throws IOException {
            HttpRequest.Builder patch = HttpRequest.newBuilder(server.route(request.route()))
                    .version(HttpClient.Version.HTTP_1_1)
                    .timeout(request.patience())
                    .method("PATCH", HttpRequest.BodyPublishers.ofString(requireNonNullElse(request.body(), "")));
            request.headers().forEach(patch::header);
            try {
                HttpResponse<InputStream> response =
                        HttpClient.newHttpClient().send(patch.build(), HttpResponse.BodyHandlers.ofInputStream());
                try (InputStream body = response.body()) {
                    return Answer.read(
                            response.statusCode(),
                            body,
                            name -> response.headers().firstValue(name).orElse(null));
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException("interrupted", e);
            }
        }
    }
}
