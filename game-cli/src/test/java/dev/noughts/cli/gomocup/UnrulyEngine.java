package dev.noughts.cli.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The tests' engine.py, with the folder for its notes. The board's width chooses how it misbehaves. */
public record UnrulyEngine(Path folder) {
    public static final int HANGS = 6;
    public static final int DIES = 7;
    public static final int TAKES_A_TAKEN_SQUARE = 8;
    public static final int LEAVES_THE_BOARD = 9;
    public static final int FLOODS = 10;
    public static final int REFUSES = 11;
    public static final int SUGGESTS = 12;
    public static final int IGNORES_END = 13;
    public static final int PLAYS = 15;

    public List<String> command() {
        return List.of(
                "python3",
                Path.of("src/test/resources/engine.py").toAbsolutePath().toString(),
                folder.toString());
    }

    public List<String> heard() throws IOException {
        return Files.readAllLines(folder.resolve("heard"));
    }

    /** Engines and their children. One that has died and has not been reaped has no command. */
    public long running() throws IOException {
        return started().stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .filter(process -> process.info().command().isPresent())
                .count();
    }

    public void leavesNothingRunning() throws IOException {
        assertThat(started()).isNotEmpty();
        await().atMost(Duration.ofSeconds(30))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> running() == 0);
    }

    private List<Long> started() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".pid"))
                    .map(name -> Long.valueOf(name.replace(".pid", "")))
                    .toList();
        }
    }
}
