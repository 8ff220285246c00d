package dev.noughts.embedded;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Another JVM that holds a database, as the service does, until its input ends. */
record Service(Process process, String firstLine) implements AutoCloseable {
    public static void main(String[] arguments) throws IOException {
        try (EmbeddedDatabase database = EmbeddedDatabase.start(Path.of(arguments[0]))) {
            System.out.println(database.jdbcUrl() + " " + database.password());
            System.in.readAllBytes();
        } catch (CannotStart e) {
            System.out.println(e.getMessage());
        }
    }

    static Service start(Path dataDir) throws IOException {
        return start(dataDir, Map.of());
    }

    static Service start(Path dataDir, Map<String, String> environment) throws IOException {
        ProcessBuilder java = new ProcessBuilder(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Service.class.getName(),
                dataDir.toString()));
        java.environment().putAll(environment);
        Process process = java.start();
        String line = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (line == null) {
            throw new AssertionError(new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
        }
        return new Service(process, line);
    }

    Sql sql() {
        if (!firstLine.startsWith("jdbc:")) {
            throw new AssertionError(firstLine);
        }
        String[] words = firstLine.split(" ", 2);
        return new Sql(words[0], words[1]);
    }

    void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    /** Leaves the server an orphan, as when something kills a whole process group. */
    void killWithItsChildren() {
        process.children().forEach(ProcessHandle::destroyForcibly);
        kill();
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }
}
