package dev.noughts.command.bus;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import java.util.concurrent.ConcurrentMap;
import org.axonframework.common.Registration;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.jspecify.annotations.Nullable;

/** Recently used aggregates, so that a move needs no read. Axon's own caches are weak references or need JCache. */
final class AggregateCache implements org.axonframework.common.caching.Cache {
    private static final int AGGREGATES = 5_000;
    private static final String SERVED = "served from the cache";

    private final ConcurrentMap<Object, Object> entries = Caffeine.newBuilder()
            .maximumSize(AGGREGATES)
            .executor(Runnable::run)
            .build()
            .asMap();

    private final EventLog<?> log;

    // A command that began in an earlier era can still be putting its aggregate here, so clearing is not enough.
    private record Key(Era era, Object id) {}

    AggregateCache(EventLog<?> log) {
        this.log = log;
        log.onNewEra(entries::clear);
    }

    /** Whether this work was given a copy, which another node may since have moved on. */
    static boolean served(UnitOfWork<?> work) {
        return work.resources().containsKey(SERVED);
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The signature is Axon's.
    public <K, V> @Nullable V get(K key) {
        V entry = (V) entries.get(new Key(log.era(), key));
        if (entry != null) {
            CurrentUnitOfWork.get().resources().put(SERVED, true);
        }
        return entry;
    }

    @Override
    public void put(Object key, Object value) {
        entries.put(new Key(log.era(), key), value);
    }

    @Override
    public boolean putIfAbsent(Object key, Object value) {
        return entries.putIfAbsent(new Key(log.era(), key), value) == null;
    }

    @Override
    public boolean remove(Object key) {
        return entries.remove(new Key(log.era(), key)) != null;
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(new Key(log.era(), key));
    }

    @Override
    public Registration registerCacheEntryListener(EntryListener listener) {
        throw new UnsupportedOperationException("Axon's repositories register none");
    }
}
