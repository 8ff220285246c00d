package dev.noughts.load.systems;

import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A server in a process of its own, with its output in a log. */
public final class Server implements AutoCloseable {
    /** Long enough for the launcher to build. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Process process;
    private final URI address;
    private final Duration startTime;

    /** Returns once a GET of the path is answered with the status. */
    Server(ProcessBuilder command, Path log, String readyPath, int readyStatus)
            throws IOException, InterruptedException {
        String port = String.valueOf(freePort());
        address = URI.create("http://127.0.0.1:" + port);
        command.environment().putAll(Map.of("PORT", port, "SERVER_PORT", port, "SERVER_ADDRESS", address.getHost()));
        long start = System.nanoTime();
        process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        while (!answers(readyPath, readyStatus)) {
            if (process.waitFor(25, TimeUnit.MILLISECONDS) || System.nanoTime() - start > PATIENCE.toNanos()) {
                close();
                throw new IOException("A server did not start; see " + log);
            }
        }
        startTime = Duration.ofNanos(System.nanoTime() - start);
    }

    public URI address() {
        return address;
    }

    public Duration startTime() {
        return startTime;
    }

    public double residentMegabytes() throws IOException, InterruptedException {
        String kilobytes = Programs.output(new ProcessBuilder("ps", "-o", "rss=", "-p", String.valueOf(process.pid())));
        return Long.parseLong(kilobytes.strip()) / 1024.0;
    }

    /** Its JVM's flags, less those that name a file of its own, such as a class archive or a recording. */
    public List<String> jvmFlags() {
        return process.info().arguments().stream()
                .flatMap(Arrays::stream)
                .filter(flag ->
                        flag.startsWith("-X") && !flag.contains("/") && !flag.matches(".*(Archive|AOT|Recording).*"))
                .toList();
    }

    private boolean answers(String path, int status) {
        try (Http http = new Http(address)) {
            return http.get(path).status() == status;
        } catch (IOException notYet) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join();
        process.destroyForcibly();
    }
}
