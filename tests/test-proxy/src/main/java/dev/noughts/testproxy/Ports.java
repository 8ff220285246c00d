package dev.noughts.testproxy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Loopback ports for processes that start later, or again. The build gives each JVM its own {@code firstPort}, below
 * the ports lent to outgoing connections, so that nothing takes one meanwhile.
 */
public final class Ports {
    private static final AtomicInteger NEXT = new AtomicInteger(Integer.getInteger("firstPort", 10_000));

    private Ports() {}

    public static int free() {
        return IntStream.generate(NEXT::getAndIncrement)
                .limit(100)
                .filter(Ports::isFree)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
