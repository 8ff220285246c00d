package dev.noughts.embedded;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops a cluster's server. pg_ctl puts it in a session of its own, so Ctrl-C reaches only the service,
 * which can then finish its commands.
 */
final class Postmaster {
    /** On the command line, where no configuration file can overrule them. */
    private static final List<String> FIXED_SETTINGS = List.of(
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            // A failed statement's message and details can quote its values, so only the server's own news is logged.
            "log_min_messages=log",
            "log_min_error_statement=panic",
            "log_error_verbosity=terse",
            "log_parameter_max_length=0");

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Cluster cluster;
    private final ServerLog log;
    private final ClusterProcesses processes;
    private final Tether tether = new Tether();
    private @Nullable ProcessHandle server;

    Postmaster(Cluster cluster, ServerLog log) {
        this.cluster = cluster;
        this.log = log;
        this.processes = new ClusterProcesses(cluster.folder());
    }

    static List<String> fixedSettings(Platform platform) {
        List<String> settings = new ArrayList<>(FIXED_SETTINGS);
        if (platform == Platform.DARWIN) {
            // Any other method leaves a commit in the drive's cache, where a power cut loses it.
            settings.add("wal_sync_method=fsync_writethrough");
        }
        return settings;
    }

    /** Returns once the server takes connections. Whatever an earlier run left behind is stopped first. */
    void start(int port) throws IOException {
        stop();
        Files.deleteIfExists(processes.pidFile());
        cluster.claim();
        log.trim();
        long logged = log.size();
        String options = "-p " + port + " -c cluster_name=" + processes.label() + " -c "
                + String.join(" -c ", fixedSettings(Platform.CURRENT));
        boolean started = Program.run(cluster.command("pg_ctl", "start", "--silent", "--timeout=600", "-o", options)
                        .redirectOutput(Redirect.appendTo(log.file().toFile())))
                .succeeded();
        server = processes.postmaster().orElse(null);
        if (!started || server == null) {
            throw new CannotStart(
                    "PostgreSQL did not start: %s. See %s.".formatted(log.complaintSince(logged), log.file()));
        }
        tether.tie(server);
    }

    boolean isRunning() {
        return server != null && processes.isRunning(server);
    }

    /** Asks for a fast shutdown, then kills what remains, which costs a recovery but no committed data. */
    void stop() {
        processes.postmaster().ifPresent(postmaster -> {
            Program.run(cluster.command("pg_ctl", "kill", "INT", Long.toString(postmaster.pid())));
            awaitEnd(List.of(postmaster));
        });
        List<ProcessHandle> remaining = processes.all();
        remaining.forEach(ProcessHandle::destroyForcibly);
        awaitEnd(remaining);
        tether.cut();
    }

    private void awaitEnd(List<ProcessHandle> ending) {
        long start = System.nanoTime();
        while (ending.stream().anyMatch(processes::isRunning) && System.nanoTime() - start < PATIENCE.toNanos()) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }
}
