package dev.noughts.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Proxy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One node across its restarts, with a proxy between it and its clients and another between it and the database. */
public final class Node implements AutoCloseable {
    private static final Pattern GREETING = Pattern.compile("ready at http://127\\.0\\.0\\.1:(\\d+)");
    private static final Call READINESS = new Call("/actuator/health/readiness", Map.of(), null);

    private final Proxy front = new Proxy(Proxy.NOWHERE);
    private final Proxy back;
    private final ProcessBuilder launcher;
    private final Path logFile;
    private volatile @Nullable Process process;
    private volatile boolean up;

    Node(Path logFile, Postgres database, String adminToken) throws IOException {
        this.logFile = Files.createFile(logFile);
        back = new Proxy(database.port());
        launcher = ServerImage.launcher();
        launcher.environment().putAll(database.settingsAt(back.port()));
        launcher.environment().put("NOUGHTS_ADMINTOKEN", adminToken);
    }

    public Proxy front() {
        return front;
    }

    public Proxy back() {
        return back;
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
                    front.pointAt(Integer.parseInt(greeting.group(1)));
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
        back.close();
    }
}
