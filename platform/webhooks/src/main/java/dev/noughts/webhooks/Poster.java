package dev.noughts.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.eclipse.jetty.client.HttpClient;
import org.eclipse.jetty.client.HttpResponseException;
import org.eclipse.jetty.client.ProxyAuthenticationProtocolHandler;
import org.eclipse.jetty.client.Request;
import org.eclipse.jetty.client.StringRequestContent;
import org.eclipse.jetty.client.WWWAuthenticationProtocolHandler;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.util.component.LifeCycle;

/**
 * Makes one attempt to hand a letter to a receiver. Only the answer's status counts. The client is Jetty's, because Java
 * 17's leaves a connection open after an answer that is not HTTP.
 */
final class Poster implements AutoCloseable {
    // A body is read only so that the connection can be used again.
    private static final Duration TIME_FOR_BODY = Duration.ofMillis(100);
    private static final int MOST_HEADER_BYTES = 64 * 1024;

    private final Duration patience;
    private final HttpClient http = new HttpClient();

    /** {@code patience} covers all from looking the host up to the answer's last header. */
    Poster(Duration patience) {
        this.patience = patience;
    }

    /** Gives why the attempt failed, if it did. */
    Optional<String> post(ReceiverUrl url, SigningSecret secret, Outbox.Letter letter) throws InterruptedException {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        CountDownLatch over = new CountDownLatch(1);
        Request request = request(url, secret, letter);
        request.onResponseHeaders(answer -> status.complete(answer.getStatus())).send(result -> {
            if (result.isFailed()) {
                status.completeExceptionally(result.getFailure());
            }
            over.countDown();
        });
        try {
            int answered = status.get(patience.toMillis(), MILLISECONDS);
            over.await(TIME_FOR_BODY.toMillis(), MILLISECONDS);
            return judge(answered);
        } catch (TimeoutException e) {
            return Optional.of("The receiver did not answer within " + patience.toSeconds() + " s");
        } catch (ExecutionException e) {
            return Optional.of(reason(requireNonNull(e.getCause())));
        } finally {
            // It closes the connection of an exchange that is not over.
            var unused = request.abort(new CancellationException());
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(http);
    }

    // Not before the first letter, since most installations have no webhook.
    private synchronized HttpClient started() {
        if (!http.isStarted()) {
            http.setName("webhook-client");
            http.setFollowRedirects(false);
            http.setHttpCookieStore(new HttpCookieStore.Empty());
            http.setMaxResponseHeadersSize(MOST_HEADER_BYTES);
            LifeCycle.start(http);
            http.getContentDecoderFactories().clear();
            // These would call a plain 401 or 407 a violation of HTTP.
            http.getProtocolHandlers().remove(WWWAuthenticationProtocolHandler.NAME);
            http.getProtocolHandlers().remove(ProxyAuthenticationProtocolHandler.NAME);
        }
        return http;
    }

    private Request request(ReceiverUrl url, SigningSecret secret, Outbox.Letter letter) {
        // The receiver compares it with the time of day, from which the games' clock may stray.
        long now = Instant.now().getEpochSecond();
        // Jetty takes a host with an underscore only apart from the URI.
        String anyHost = url.uri().toASCIIString().replaceFirst("//[^/?#]*", "//localhost");
        return started()
                .POST(anyHost)
                .host(url.host())
                .port(url.port())
                .agent("Noughts")
                .headers(headers -> {
                    headers.put("webhook-id", letter.id());
                    headers.put("webhook-timestamp", now);
                    headers.put("webhook-signature", secret.sign(letter, now));
                    url.authorization().ifPresent(credentials -> headers.put(HttpHeader.AUTHORIZATION, credentials));
                })
                .body(new StringRequestContent("application/json", letter.body(), UTF_8));
    }

    private static Optional<String> judge(int status) {
        return switch (status / 100) {
            case 2 -> Optional.empty();
            case 3 -> Optional.of("The receiver answered " + status + ", and redirects are not followed");
            default -> Optional.of("The receiver answered " + status);
        };
    }

    // Jetty's own messages can quote the address, and whatever the receiver sent.
    private static String reason(Throwable failure) {
        if (failure instanceof UnknownHostException) {
            return "The receiver's host name is unknown";
        }
        if (failure instanceof ConnectException
                || failure instanceof NoRouteToHostException
                || failure instanceof SocketTimeoutException) {
            return "No connection could be made to the receiver";
        }
        if (failure instanceof SSLException) {
            return "TLS failed: " + String.valueOf(failure.getMessage()).replaceAll("[^ -~]", "?");
        }
        if (failure instanceof HttpResponseException) {
            return "The receiver's answer is not valid HTTP";
        }
        return "The connection ended without an answer (" + failure.getClass().getSimpleName() + ")";
    }
}
