package dev.noughts.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Sockets;
import dev.noughts.testproxy.Proxy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One node across its restarts, with a proxy between it and its clients and one before each database server. */
public final class Node implements AutoCloseable {
    private static final Pattern GREETING = Pattern.compile("ready at http://127\\.0\\.0\\.1:(\\d+)");
    private static final Call READINESS = new Call("/actuator/health/readiness", Map.of(), null);

    private final Proxy front = new Proxy(Proxy.NOWHERE);
    private final Sockets sockets = new Sockets(front.port());
    private final List<Proxy> backs = new ArrayList<>();
    private final Postgres database;
    private final ProcessBuilder launcher;
    private final Path logFile;
    private final AtomicLong latestMoveSent = new AtomicLong(System.nanoTime());
    private volatile @Nullable Process process;
    private volatile boolean up;
    private volatile int port;

    Node(
            ProcessBuilder launcher,
            Path logFile,
            Postgres database,
            String adminToken,
            Duration clockAhead,
            boolean readsReplicas)
            throws IOException {
        this.logFile = Files.createFile(logFile);
        this.database = database;
        for (int port : database.ports()) {
            backs.add(new Proxy(port));
        }
        this.launcher = launcher;
        List<Integer> ports = backs.stream().map(Proxy::port).toList();
        launcher.environment().putAll(database.settingsAt(ports));
        if (readsReplicas) {
            launcher.environment().put("NOUGHTS_REPLICAURL", Postgres.url(ports, database.name()));
        }
        launcher.environment().put("NOUGHTS_ADMINTOKEN", adminToken);
        if (!clockAhead.isZero()) {
            launcher.environment().putAll(wrongClock(clockAhead));
        }
    }

    // The faketime command would stand between us and the process. The loader knows what $LIB is.
    private static Map<String, String> wrongClock(Duration ahead) {
        return Map.of(
                "LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1",
                "FAKETIME", (ahead.isNegative() ? "" : "+") + ahead.toSeconds(),
                "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                // With this fix, the JVM's timed waits return at once.
                "FAKETIME_FORCE_MONOTONIC_FIX", "0");
    }

    public Proxy front() {
        return front;
    }

    /** They go through the proxy, and end with it. */
    public Sockets sockets() {
        return sockets;
    }

    /** Its own, past the proxy. */
    public int port() {
        return port;
    }

    /** The one before the primary. */
    public Proxy back() {
        return backs.get(database.primary());
    }

    /** In the order of the database's ports. */
    List<Proxy> backs() {
        return backs;
    }

    /** Notes that it has acknowledged a move, which was sent at that {@link System#nanoTime()}. */
    public void acknowledgedMove(long sent) {
        latestMoveSent.accumulateAndGet(sent, Math::max);
    }

    public boolean hasAcknowledgedAMoveSentAfter(long time) {
        return latestMoveSent.get() > time;
    }

    /** Returns at once; clients get through as soon as the node says where it listens. */
    public void start() throws IOException {
        Process started = launcher.start();
        process = started;
        new Thread(() -> keepLog(started), "node-log").start();
    }

    public boolean isUp() {
        return up;
    }

    public boolean isReady() {
        return readiness() == 200;
    }

    public int readiness() {
        return Http.send(front.port(), READINESS, Duration.ofSeconds(15)).status();
    }

    public void awaitReady() {
        Patience.until("the node is ready", () -> {
            if (!process().isAlive()) {
                throw new IllegalStateException("The node ended by itself. See " + logFile);
            }
            return isReady();
        });
    }

    /** SIGKILL. */
    public void kill() {
        front.pointAt(Proxy.NOWHERE);
        process().toHandle().destroyForcibly();
        awaitExit();
    }

    /** SIGTERM; returns at once. */
    public void askToStop() {
        process().toHandle().destroy();
    }

    public void awaitExit() {
        Patience.until("the node has ended", () -> !process().isAlive());
        front.pointAt(Proxy.NOWHERE);
        up = false;
    }

    public void freeze() {
        Signal.STOP.sendTo(process().pid());
    }

    public void thaw() {
        Signal.CONT.sendTo(process().pid());
    }

    /** All that it has printed, over all its runs. */
    public List<String> log() {
        try {
            return Files.readAllLines(logFile);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void keepLog(Process started) {
        try (BufferedReader output = started.inputReader(UTF_8)) {
            for (String line; (line = output.readLine()) != null; ) {
                Files.writeString(logFile, line + "\n", StandardOpenOption.APPEND);
                Matcher greeting = GREETING.matcher(line);
                if (greeting.find()) {
                    port = Integer.parseInt(greeting.group(1));
                    front.pointAt(port);
                    up = true;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process process() {
        return requireNonNull(process, "The node was never started");
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            kill();
        }
        front.close();
        for (Proxy back : backs) {
            back.close();
        }
    }
}
