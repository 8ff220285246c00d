package dev.noughts.server.jwt;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import dev.noughts.log.work.Failures;
import io.github.bucket4j.Bucket;
import java.io.IOException;
import java.text.ParseException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The provider's keys as last seen. Nimbus's own cache would not do: it downloads on a request's thread while any number
 * of others wait, and during an outage it reports an unknown key as no key, which is a 401.
 */
final class ProviderKeys implements JWKSource<SecurityContext>, AutoCloseable {
    static final String NAME = "identity-provider";
    private static final Duration FRESH_FOR = Duration.ofMinutes(1);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(2);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);
    private static final int MOST_WAITING = 48;

    private final Discovery provider;
    private final Failures failures;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> new Thread(work, NAME));
    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    // Anyone can make up a key's id, so that must not be a way to flood the provider.
    private final Bucket forUnknownKeys = Bucket.builder()
            .addLimit(limit -> limit.capacity(3).refillGreedy(1, Duration.ofSeconds(1)))
            .build();
    private volatile JWKSet keys = new JWKSet();
    private volatile long due = System.nanoTime();
    // Whether the last download, which may be under way, succeeded.
    private CompletableFuture<Boolean> latest = CompletableFuture.completedFuture(false);

    ProviderKeys(Discovery provider, Failures failures) {
        this.provider = provider;
        this.failures = failures;
    }

    @Override
    public List<JWK> get(JWKSelector wanted, @Nullable SecurityContext context) throws KeySourceException {
        List<JWK> known = wanted.select(keys);
        if (!known.isEmpty()) {
            return known;
        }
        if (!succeedsSoon(askAgain())) {
            throw new KeySourceException("The keys cannot be read");
        }
        return wanted.select(keys);
    }

    /** So that a withdrawn key stops working, and an outage is seen to begin and end without any request. */
    synchronized void refreshIfDue() {
        if (latest.isDone() && System.nanoTime() - due >= 0) {
            latest = CompletableFuture.supplyAsync(this::refresh, thread);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private synchronized CompletableFuture<Boolean> askAgain() {
        if (latest.isDone() && forUnknownKeys.tryConsume(1)) {
            latest = CompletableFuture.supplyAsync(this::refresh, thread);
        }
        return latest;
    }

    private boolean succeedsSoon(CompletableFuture<Boolean> refresh) {
        if (refresh.isDone() || !waiting.tryAcquire()) {
            return refresh.getNow(false);
        }
        try {
            return refresh.copy()
                    .completeOnTimeout(false, LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } finally {
            waiting.release();
        }
    }

    private boolean refresh() {
        boolean succeeded = failures.watch(NAME, () -> keys = read());
        due = System.nanoTime() + (succeeded ? FRESH_FOR : BETWEEN_TRIES).toNanos();
        return succeeded;
    }

    // A refusal has no stack trace, which would say nothing here.
    private JWKSet read() {
        try {
            return provider.keys();
        } catch (IOException | ParseException | RuntimeException e) {
            throw UNAVAILABLE.because("The keys for JWTs cannot be read: " + e.getMessage());
        }
    }
}
