package dev.noughts.players;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.log.EventLog;
import java.time.Duration;

/** Caches of who is who. No node hears of another's changes, so entries expire soon, and at once after a failover. */
public final class BriefCache {
    private BriefCache() {}

    public static <K, V> Cache<K, V> lasting(Duration lifetime, EventLog<?> log) {
        Cache<K, V> cache = Caffeine.newBuilder()
                .maximumSize(20_000)
                .expireAfterWrite(lifetime)
                .executor(Runnable::run)
                .build();
        log.onNewEra(cache::invalidateAll);
        return cache;
    }
}
