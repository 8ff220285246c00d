package dev.noughts.faults.cluster;

import dev.noughts.faults.wire.Way;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Nodes on one database, which is empty when the first of them start. Their logs are kept under {@code target/runs}. */
public final class Cluster implements AutoCloseable {
    private final String adminToken = UUID.randomUUID().toString();
    private final Postgres database;
    private final Path logs;
    private final boolean released;
    private final List<Node> nodes = new CopyOnWriteArrayList<>();
    private final Thread onInterrupt = new Thread(this::end);

    private Cluster(Postgres database, Path logs, boolean released) {
        this.database = database;
        this.logs = logs;
        this.released = released;
    }

    public static Cluster start(String name, int size) throws IOException {
        return withClocksAhead(name, Collections.nCopies(size, Duration.ZERO));
    }

    /** A node for each of the clocks. */
    public static Cluster withClocksAhead(String name, List<Duration> clocks) throws IOException {
        return start(name, new Embedded(), clocks, false);
    }

    /** Two nodes, of which the second reads from the standbys too. Closing the cluster closes the database. */
    public static Cluster on(Replicated database, String name) throws IOException {
        return start(name, database, List.of(Duration.ZERO, Duration.ZERO), false);
    }

    /** One node of the last release, which makes the database. */
    public static Cluster released(String name) throws IOException {
        // For the node that joins. Beside a crowd this would take several times as long.
        ServerImage.prepare();
        return start(name, new Embedded(), List.of(Duration.ZERO), true);
    }

    private static Cluster start(String name, Postgres database, List<Duration> clocks, boolean released)
            throws IOException {
        Path logs = Files.createTempDirectory(Files.createDirectories(Path.of("target", "runs")), name + "-");
        Cluster cluster = new Cluster(database, logs, released);
        Runtime.getRuntime().addShutdownHook(cluster.onInterrupt);
        try {
            cluster.launch(clocks);
            return cluster;
        } catch (IOException | RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    private void launch(List<Duration> clocks) throws IOException {
        database.start(logs);
        for (Duration ahead : clocks) {
            add(released ? ServerImage.released() : ServerImage.launcher(), ahead);
        }
        for (Node node : nodes) {
            node.start();
        }
        awaitReady();
    }

    /** Another node of today's build, which is not started yet. */
    public Node add() throws IOException {
        return add(ServerImage.launcher(), Duration.ZERO);
    }

    private Node add(ProcessBuilder launcher, Duration ahead) throws IOException {
        boolean readsReplicas = !nodes.isEmpty() && database.ports().size() > 1;
        Path log = logs.resolve("node-" + (nodes.size() + 1) + ".log");
        Node node = new Node(launcher, log, database, adminToken, ahead, readsReplicas);
        nodes.add(node);
        return node;
    }

    public boolean hasAReleasedNode() {
        return released;
    }

    /** Release 1.0.0 has no socket, so there it is HTTP. */
    public Way wayInto(Node node, Way wanted) {
        return released && node.equals(nodes.get(0)) ? Way.HTTP : wanted;
    }

    public List<Node> nodes() {
        return nodes;
    }

    public Postgres database() {
        return database;
    }

    public String adminToken() {
        return adminToken;
    }

    public void awaitReady() {
        nodes.forEach(Node::awaitReady);
    }

    /** Crashes the database, and keeps it from the nodes until {@link #bringDatabaseBack()}. */
    public void takeDatabaseAway() {
        nodes.forEach(node -> node.backs().forEach(back -> back.pointAt(Proxy.NOWHERE)));
        database.crash();
    }

    /** Keeps the standbys from the nodes until {@link #bringDatabaseBack()}. */
    public void takeStandbysAway() {
        int primary = database.primary();
        IntStream.range(0, database.ports().size())
                .filter(server -> server != primary)
                .mapToObj(this::proxiesBefore)
                .flatMap(List::stream)
                .forEach(back -> {
                    back.pointAt(Proxy.NOWHERE);
                    back.cut();
                });
    }

    public void bringDatabaseBack() {
        List<Integer> ports = database.ports();
        for (int server = 0; server < ports.size(); server++) {
            for (Proxy back : proxiesBefore(server)) {
                back.pointAt(ports.get(server));
            }
        }
    }

    List<Proxy> proxiesBefore(int server) {
        return nodes.stream().map(node -> node.backs().get(server)).toList();
    }

    /** The followers of the log whose claims this node holds. An owner's name is that of its connections. */
    public List<String> followersOn(Node node) {
        String ports = node.back().sourcePorts().stream().map(String::valueOf).collect(Collectors.joining(","));
        return database.rows("""
                select name from follower where owner in (
                    select application_name from pg_stat_activity where client_port = any('{%s}'))
                order by name
                """.formatted(ports), row -> row.getString(1));
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        end();
    }

    private void end() {
        try {
            for (Node node : nodes) {
                node.close();
            }
            database.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
