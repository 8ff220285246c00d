package dev.noughts.server.limits;

import static dev.noughts.kernel.refusal.RefusalCode.RATE_LIMITED;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.server.settings.ServerSettings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Caps the streams and waits that are open: per address, and per node by what its heap can hold. */
@Component
public final class OpenRequestLimit {
    private static final int PER_ADDRESS = 1000;

    private final boolean perAddress;
    private final Semaphore room = new Semaphore(HeapRoom.openRequests());
    private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();

    OpenRequestLimit(ServerSettings settings) {
        this.perAddress = settings.rateLimits().enabled();
    }

    int freePlaces() {
        return room.availablePermits();
    }

    /** Takes a place, and returns what gives it back. That must be run exactly once. */
    public Runnable enter(String address) {
        if (!room.tryAcquire()) {
            throw UNAVAILABLE.because("This node has as many open streams as it can hold. Try again shortly.");
        }
        Runnable leave = () -> {
            byAddress.computeIfPresent(address, (same, open) -> open == 1 ? null : open - 1);
            room.release();
        };
        if (byAddress.merge(address, 1, Integer::sum) > PER_ADDRESS && perAddress) {
            leave.run();
            throw RATE_LIMITED.because("Your address has " + PER_ADDRESS
                    + " streams and waits open. Close some; /me/stream covers all your games.");
        }
        return leave;
    }
}
