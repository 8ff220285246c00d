package dev.noughts.faults.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Gives each port of each machine in deploy/'s settings a free port on loopback. Machines count from 0. */
final class Addresses {
    private static final Pattern ADDRESS = Pattern.compile("@DB(\\d)@:(\\d+)");

    // Below the ports lent to outgoing connections, one of which could take a dead machine's place.
    private static final int FIRST = 10_000;
    private static final int COUNT = 10_000;
    private static final AtomicLong next =
            new AtomicLong(ProcessHandle.current().pid() * 100);

    private final Map<List<Integer>, Integer> ports = new ConcurrentHashMap<>();

    int port(int machine, int usual) {
        return ports.computeIfAbsent(List.of(machine, usual), absent -> free());
    }

    String fillIn(String settings, int machine) {
        return ADDRESS.matcher(settings.replace("@THIS@", "@DB" + (machine + 1) + "@"))
                .replaceAll(address -> "127.0.0.1:"
                        + port(Integer.parseInt(address.group(1)) - 1, Integer.parseInt(address.group(2))));
    }

    private static int free() {
        for (int tries = 0; tries < COUNT; tries++) {
            int port = FIRST + (int) (next.getAndIncrement() % COUNT);
            try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (IOException taken) {
                // The next one may be free.
            }
        }
        throw new IllegalStateException("No port is free");
    }
}
