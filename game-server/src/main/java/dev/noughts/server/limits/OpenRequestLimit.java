package dev.noughts.server.limits;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.settings.ServerSettings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.stereotype.Component;

/** Caps the streams, waits and sockets that are open: per address, and per node by what its heap can hold. */
@Component
public final class OpenRequestLimit {
    private static final int PER_ADDRESS = 1000;

    private final boolean perAddress;
    private final Semaphore room = new Semaphore(Math.toIntExact(HeapRoom.openBytes()));
    private final AtomicInteger connections = new AtomicInteger();
    private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();

    OpenRequestLimit(ServerSettings settings) {
        this.perAddress = settings.rateLimits().enabled();
    }

    long freeBytes() {
        return room.availablePermits();
    }

    /** How many the node can have now. Sockets are small, so there can be more when more of them are sockets. */
    public int connections() {
        return connections.get() + (int) (freeBytes() / HeapRoom.OPEN_REQUEST_BYTES) + HeapRoom.idleConnections();
    }

    /** Takes a place for a stream or a wait, and returns what gives it back. */
    public Runnable enter(String address) {
        return enter(address, HeapRoom.OPEN_REQUEST_BYTES, 1);
    }

    public Runnable enterSocket(String address) {
        return enter(address, HeapRoom.SOCKET_BYTES, 1);
    }

    /** For a stream that shares a socket. */
    public Runnable enterSubscription(String address) {
        return enter(address, HeapRoom.SUBSCRIPTION_BYTES, 0);
    }

    private Runnable enter(String address, long bytes, int ownConnections) {
        if (!room.tryAcquire((int) bytes)) {
            throw UNAVAILABLE.because("This node has as many open streams as it can hold. Try again shortly.");
        }
        connections.addAndGet(ownConnections);
        AtomicBoolean left = new AtomicBoolean();
        Runnable leave = () -> {
            if (!left.getAndSet(true)) {
                byAddress.computeIfPresent(address, (same, open) -> open == 1 ? null : open - 1);
                connections.addAndGet(-ownConnections);
                room.release((int) bytes);
            }
        };
        if (byAddress.merge(address, 1, Integer::sum) > PER_ADDRESS && perAddress) {
            leave.run();
            throw RATE_LIMITED.because("Your address has " + PER_ADDRESS
                    + " streams, waits and sockets open. Close or unwatch some; /me/stream covers all your games.");
        }
        return leave;
    }
}
