package dev.noughts.server.limits;

/** How many connections and open requests the heap can hold. */
public final class HeapRoom {
    // Measured with a browser's headers: 5 KB.
    private static final long CONNECTION_BYTES = 8 * 1024;
    // Measured: 15 KB with a browser's headers, and 35 KB with the longest address.
    static final long OPEN_REQUEST_BYTES = 48 * 1024;
    // Measured: 3.3 to 4.5 KB, however long its headers and address were.
    static final long SOCKET_BYTES = 5 * 1024;
    // A socket's follow or watch: about 1.4 KB, and up to 8 KB of its past until that is read.
    static final long SUBSCRIPTION_BYTES = 10 * 1024;
    // The young generation, the application and its caches.
    private static final long OTHER_BYTES = 108L * 1024 * 1024;

    private HeapRoom() {}

    /** For streams, waits and sockets. */
    static long openBytes() {
        return fit(OPEN_REQUEST_BYTES, 100, 20_000) * OPEN_REQUEST_BYTES;
    }

    /** Idle connections may take a third as much again, which the young generation can lend. */
    static int idleConnections() {
        return fit(3 * CONNECTION_BYTES, 1000, 5000);
    }

    /** For each of: live frames that are yet to be written, what sockets have yet to send, and what they have asked. */
    public static long backlogBytes() {
        return Runtime.getRuntime().maxMemory() / 32;
    }

    /** Bodies and large answers on their way, which borrow a quarter of the room that streams and waits leave. */
    static long transitBytes(long freeBytes) {
        return Runtime.getRuntime().maxMemory() / 24 + freeBytes / 4;
    }

    private static int fit(long bytesEach, int least, int most) {
        return (int) Math.max(least, Math.min(most, (Runtime.getRuntime().maxMemory() - OTHER_BYTES) / bytesEach));
    }
}
