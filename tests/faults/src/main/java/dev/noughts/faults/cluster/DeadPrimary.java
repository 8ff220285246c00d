package dev.noughts.faults.cluster;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.util.List;

/** The primary's machine has died. It closes no connection and refuses none: the nodes hear nothing more from it. */
public final class DeadPrimary {
    private final Replicated database;
    private final int machine;
    private final List<Proxy> wires;

    public DeadPrimary(Cluster cluster, Replicated database) throws IOException {
        this.database = database;
        database.awaitWhole();
        machine = database.primary();
        wires = cluster.proxiesBefore(machine);
        wires.forEach(Proxy::stall);
        database.kill(machine);
    }

    public void awaitPromotion() {
        database.awaitSuccessorOf(machine);
    }

    /** Returns at once, and leaves it to Patroni to make the machine a standby. */
    public void restart() throws IOException {
        wires.forEach(Proxy::cut);
        wires.forEach(Proxy::resume);
        database.restart(machine);
    }
}
