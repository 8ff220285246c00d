package dev.noughts.faults.cluster;

import dev.noughts.testproxy.Ports;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Gives each port of each machine in deploy/'s settings a free port on loopback. Machines count from 0. */
final class Addresses {
    private static final Pattern ADDRESS = Pattern.compile("@DB(\\d)@:(\\d+)");

    private final Map<List<Integer>, Integer> ports = new ConcurrentHashMap<>();

    int port(int machine, int usual) {
        return ports.computeIfAbsent(List.of(machine, usual), absent -> Ports.free());
    }

    String fillIn(String settings, int machine) {
        return ADDRESS.matcher(settings.replace("@THIS@", "@DB" + (machine + 1) + "@"))
                .replaceAll(address -> "127.0.0.1:"
                        + port(Integer.parseInt(address.group(1)) - 1, Integer.parseInt(address.group(2))));
    }
}
