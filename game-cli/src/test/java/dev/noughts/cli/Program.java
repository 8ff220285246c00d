package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A packaged jar running as a process, with what it has printed so far. */
final class Program implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private static Path classes;

    private final Process process;
    private final Path out;
    private final Path err;

    Program(Path folder, Map<String, String> environment, List<String> command) {
        try {
            out = Files.createTempFile(folder, "out", ".txt");
            err = Files.createTempFile(folder, "err", ".txt");
            var builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment()
                    .keySet()
                    .removeIf(name -> name.matches("(NOUGHTS|SPRING|SERVER)_.*|NO_COLOR|.*JAVA.*_OPTIONS"));
            builder.environment().putAll(environment);
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> server(String... arguments) {
        return java("-XX:MetaspaceSize=256m", "server.jar", arguments);
    }

    /** From an archive of its classes, as the launcher starts it. */
    static synchronized List<String> client(String... arguments) {
        if (classes == null) {
            classes = Path.of("target", "client-" + UUID.randomUUID() + ".jsa").toAbsolutePath();
            classes.toFile().deleteOnExit();
            List<String> rehearsal =
                    java("-XX:ArchiveClassesAtExit=" + classes, "client.jar", "play", "--server=127.0.0.1:0");
            new Program(classes.getParent(), Map.of(), rehearsal).finish();
        }
        return java("-XX:SharedArchiveFile=" + classes, "client.jar", arguments);
    }

    private static List<String> java(String option, String jarProperty, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // Turkish case rules with Arabic digits, so that whatever depends on the locale goes wrong here.
        var start = Stream.of(
                java,
                "-Duser.language=tr",
                "-Duser.extensions=u-nu-arab",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xlog:cds*=off",
                option,
                "-jar",
                System.getProperty(jarProperty));
        return Stream.concat(start, Stream.of(arguments)).toList();
    }

    Program type(String text) {
        try {
            process.getOutputStream().write(text.getBytes(UTF_8));
            process.getOutputStream().flush();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What it has printed, once that includes these words. */
    Outcome once(String words) {
        return once(out, words);
    }

    /** The same for standard error. */
    Outcome onceItNotes(String words) {
        return once(err, words);
    }

    private Outcome once(Path stream, String words) {
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> !process.isAlive() || read(stream).contains(words));
        assertThat(read(stream)).as("with errors: %s", read(err)).contains(words);
        return new Outcome(0, read(out), read(err));
    }

    /** With its line endings as they were. */
    String printed() {
        return read(out);
    }

    /** Ends it with no chance to tidy up. */
    void kill() {
        process.destroyForcibly();
        ended();
    }

    /** Ends its input, and waits for it to end. */
    Outcome finish() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ended();
    }

    Outcome ended() {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(20)).until(() -> !process.isAlive());
        return new Outcome(process.exitValue(), read(out), read(err));
    }

    @Override
    public void close() {
        process.destroy();
        ended();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
