package dev.noughts.server.limits;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.server.settings.ServerSettings;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/** Token buckets, set well above a classroom behind one address and a bot in a hundred games. */
@Component
public final class RateLimits {
    private final boolean enabled;
    private final LoadingCache<Object, Bucket> commands;
    private final LoadingCache<Object, Bucket> playersReads;
    private final LoadingCache<Object, Bucket> anonymousReads;
    private final LoadingCache<Object, Bucket> registrations;

    RateLimits(ServerSettings settings, @Qualifier("wallClock") InstantSource clock) {
        TimeMeter time = new Meter(clock);
        this.enabled = settings.rateLimits().enabled();
        this.commands = buckets(3000, 500, Duration.ofSeconds(1), time);
        this.playersReads = buckets(5000, 1000, Duration.ofSeconds(1), time);
        this.anonymousReads = buckets(5000, 500, Duration.ofSeconds(1), time);
        this.registrations = buckets(500, 60, Duration.ofMinutes(1), time);
    }

    public void command(PlayerId player) {
        take(commands, player, "You are sending commands faster than 500 a second.");
    }

    public void read(PlayerId player) {
        take(playersReads, player, "You are reading faster than 1,000 times a second.");
    }

    /** Also for a request with a wrong token, which costs a query as well. */
    public void anonymousRead(String address) {
        take(anonymousReads, address, "Your address is sending more than 500 requests a second without a valid token.");
    }

    public void registration(String address) {
        take(registrations, address, "Too many players have registered from your address.");
    }

    private void take(LoadingCache<Object, Bucket> buckets, Object who, String what) {
        if (enabled) {
            ConsumptionProbe probe = buckets.get(who).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                long seconds = Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1;
                throw RATE_LIMITED.because(what + " Try again in " + seconds + " s.", Map.of("retryAfter", seconds));
            }
        }
    }

    private static LoadingCache<Object, Bucket> buckets(int burst, int refill, Duration every, TimeMeter time) {
        return Caffeine.newBuilder()
                .maximumSize(20_000)
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(burst).refillGreedy(refill, every))
                        .withCustomTimePrecision(time)
                        .build());
    }

    private record Meter(InstantSource clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }
}
