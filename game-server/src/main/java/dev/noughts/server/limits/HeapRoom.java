package dev.noughts.server.limits;

/** How many connections and open requests the heap can hold. */
public final class HeapRoom {
    // Measured with a browser's headers: 5 KB.
    private static final long CONNECTION_BYTES = 8 * 1024;
    // Measured: 15 KB with a browser's headers, and 35 KB with the longest address.
    static final long OPEN_REQUEST_BYTES = 48 * 1024;
    // The young generation, the application and its caches.
    private static final long OTHER_BYTES = 108L * 1024 * 1024;

    private HeapRoom() {}

    /** Streams and waits. */
    static int openRequests() {
        return fit(OPEN_REQUEST_BYTES, 100, 20_000);
    }

    /** Idle connections may take a third as much again, which the young generation can lend. */
    public static int connections() {
        return openRequests() + fit(3 * CONNECTION_BYTES, 1000, 5000);
    }

    /** Live frames that streams have yet to write. */
    public static long backlogBytes() {
        return Runtime.getRuntime().maxMemory() / 32;
    }

    /** Bodies and large answers on their way, which borrow a quarter of the room that streams and waits leave. */
    static long transitBytes(int freePlaces) {
        return Runtime.getRuntime().maxMemory() / 24 + freePlaces * OPEN_REQUEST_BYTES / 4;
    }

    private static int fit(long bytesEach, int least, int most) {
        return (int) Math.max(least, Math.min(most, (Runtime.getRuntime().maxMemory() - OTHER_BYTES) / bytesEach));
    }
}
