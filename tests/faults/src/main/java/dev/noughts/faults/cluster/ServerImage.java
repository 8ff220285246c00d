package dev.noughts.faults.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The packaged server, unpacked once and given an archive of its classes. A run is mostly restarts, and this shortens
 * them. It also means that a build in the meantime cannot change the code under a running node.
 */
final class ServerImage {
    private static final Path JAR = Path.of("..", "..", "game-server", "target", "noughts-server.jar");
    private static final Path RELEASED = Path.of("..", "..", ".ci", "released", "noughts-server.jar");
    private static final Path FOLDER = Path.of(System.getProperty("server.folder", "target/server"));
    private static final Path UNPACKED = FOLDER.resolve(JAR.getFileName());
    private static final Path ARCHIVE = FOLDER.resolve("classes.jsa");
    private static boolean prepared;

    private ServerImage() {}

    static ProcessBuilder launcher() throws IOException {
        prepare();
        return server(UNPACKED, "-XX:SharedArchiveFile=" + ARCHIVE);
    }

    /** The last release, which starts too seldom to be worth an archive. */
    static ProcessBuilder released() {
        if (!Files.exists(RELEASED)) {
            throw new IllegalStateException(RELEASED + " is missing. Build it with: .ci/build-release");
        }
        return server(RELEASED);
    }

    static synchronized void prepare() throws IOException {
        if (prepared) {
            return;
        }
        if (!Files.exists(JAR)) {
            throw new IllegalStateException(JAR + " is missing. Build it with: mvn -DskipTests package");
        }
        run(java(List.of(
                "-Djarmode=tools", "-jar", JAR.toString(), "extract", "--force", "--destination", FOLDER.toString())));
        try (Postgres database = new Embedded()) {
            ProcessBuilder rehearsal =
                    server(UNPACKED, "-XX:ArchiveClassesAtExit=" + ARCHIVE, "-Dspring.context.exit=onRefresh");
            rehearsal.environment().putAll(database.settingsAt(database.ports()));
            run(rehearsal);
        }
        prepared = true;
    }

    private static ProcessBuilder server(Path jar, String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-jar", jar.toString()));
        arguments.addAll(
                List.of("--server.address=127.0.0.1", "--server.port=0", "--noughts.rate-limits.enabled=false"));
        return java(arguments);
    }

    private static ProcessBuilder java(List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m"));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    private static void run(ProcessBuilder program) throws IOException {
        Path log = Path.of(FOLDER + ".log");
        if (program.redirectOutput(log.toFile()).start().onExit().join().exitValue() != 0) {
            throw new IllegalStateException("The server could not be prepared. See " + log.toAbsolutePath());
        }
    }
}
