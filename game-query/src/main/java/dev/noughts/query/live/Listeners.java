package dev.noughts.query.live;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Who listens to what. */
final class Listeners<K, F> {
    private final Map<K, Set<Consumer<F>>> byKey = new ConcurrentHashMap<>();

    /** Gives what ends the listener's interest. */
    Runnable add(K key, Consumer<F> listener) {
        byKey.compute(key, (same, present) -> {
            Set<Consumer<F>> listeners = present == null ? ConcurrentHashMap.newKeySet(2) : present;
            listeners.add(listener);
            return listeners;
        });
        return () -> byKey.computeIfPresent(key, (same, listeners) -> {
            listeners.remove(listener);
            return listeners.isEmpty() ? null : listeners;
        });
    }

    void tell(K key, F frame) {
        byKey.getOrDefault(key, Set.of()).forEach(listener -> listener.accept(frame));
    }

    boolean has(K key) {
        return byKey.containsKey(key);
    }

    boolean isEmpty() {
        return byKey.isEmpty();
    }
}
