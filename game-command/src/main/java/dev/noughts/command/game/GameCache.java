package dev.noughts.command.game;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.ConcurrentMap;
import org.axonframework.common.Registration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Recently played games, so that a move needs no read. Axon's own caches are weak references or need JCache. */
@Component
final class GameCache implements org.axonframework.common.caching.Cache {
    private static final int GAMES = 5_000;

    private final ConcurrentMap<Object, Object> entries = Caffeine.newBuilder()
            .maximumSize(GAMES)
            .executor(Runnable::run)
            .build()
            .asMap();

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The signature is Axon's.
    public <K, V> @Nullable V get(K key) {
        return (V) entries.get(key);
    }

    @Override
    public void put(Object key, Object value) {
        entries.put(key, value);
    }

    @Override
    public boolean putIfAbsent(Object key, Object value) {
        return entries.putIfAbsent(key, value) == null;
    }

    @Override
    public boolean remove(Object key) {
        return entries.remove(key) != null;
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public Registration registerCacheEntryListener(EntryListener listener) {
        throw new UnsupportedOperationException("Axon's repositories register none");
    }
}
