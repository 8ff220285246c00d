package dev.noughts.webhooks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.function.SingletonSupplier;

/** Makes one attempt to hand a letter to a receiver. Only the answer's status counts. */
final class Poster {
    // A body is read only so that the connection can be used again.
    private static final Duration TIME_FOR_BODY = Duration.ofMillis(100);
    private static final int LONGEST_ERROR = 200;

    private final Duration patience;
    private final Supplier<HttpClient> http = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build());

    /** {@code patience} covers all from looking the host up to the answer's last header. */
    Poster(Duration patience) {
        this.patience = patience;
    }

    /** Gives why the attempt failed, if it did. */
    Optional<String> post(ReceiverUrl url, SigningSecret secret, Outbox.Letter letter) throws InterruptedException {
        CompletableFuture<Integer> status = new CompletableFuture<>();
        CompletableFuture<?> exchange = http.get().sendAsync(request(url, secret, letter), head -> {
            status.complete(head.statusCode());
            return HttpResponse.BodySubscribers.discarding();
        });
        try {
            CompletableFuture.anyOf(status, exchange).get(patience.toMillis(), MILLISECONDS);
            exchange.get(TIME_FOR_BODY.toMillis(), MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            if (!status.isDone()) {
                return Optional.of(reason(e));
            }
        } finally {
            // It closes the connection of an exchange that is not over.
            exchange.cancel(true);
        }
        return judge(status.join());
    }

    private static HttpRequest request(ReceiverUrl url, SigningSecret secret, Outbox.Letter letter) {
        // The receiver compares it with the time of day, from which the games' clock may stray.
        long now = Instant.now().getEpochSecond();
        HttpRequest.Builder request = HttpRequest.newBuilder(url.uri())
                .header("Content-Type", "application/json")
                .header("User-Agent", "Noughts")
                .header("webhook-id", letter.id())
                .header("webhook-timestamp", Long.toString(now))
                .header("webhook-signature", secret.sign(letter, now))
                .POST(HttpRequest.BodyPublishers.ofString(letter.body()));
        url.authorization().ifPresent(credentials -> request.header("Authorization", credentials));
        return request.build();
    }

    private static Optional<String> judge(int status) {
        return switch (status / 100) {
            case 2 -> Optional.empty();
            case 3 -> Optional.of("The receiver answered " + status + ", and redirects are not followed");
            default -> Optional.of("The receiver answered " + status);
        };
    }

    private String reason(Exception failure) {
        if (failure instanceof TimeoutException) {
            return "The receiver did not answer within " + patience.toSeconds() + " s";
        }
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        if (root instanceof UnresolvedAddressException) {
            return "The receiver's host name is unknown";
        }
        if (failure.getCause() instanceof ConnectException) {
            return "No connection could be made to the receiver";
        }
        // The message can quote whatever the receiver sent.
        String said = String.valueOf(failure.getCause()).replaceAll("[^ -~]", "?");
        return "The request failed: " + said.substring(0, Math.min(said.length(), LONGEST_ERROR));
    }
}
