package dev.noughts.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** Finds a loopback port below those lent to outgoing connections, so that none takes it during a restart. */
final class FreePort {
    private static final int FIRST = 20_000;
    private static final int END = 32_768;
    private static final int TRIES = 200;

    private FreePort() {}

    static int find() {
        return ThreadLocalRandom.current()
                .ints(TRIES, FIRST, END)
                .filter(FreePort::isFree)
                .findFirst()
                .orElseThrow(
                        () -> new CannotStart(
                                "The database found no port to listen on at 127.0.0.1. Check that the loopback network is up."));
    }

    static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            return socket.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
