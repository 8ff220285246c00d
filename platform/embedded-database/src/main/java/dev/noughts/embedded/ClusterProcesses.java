package dev.noughts.embedded;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Finds the processes of one cluster. An id alone proves nothing, since ids are reused and folders copied, so each
 * process also carries in its command line a label made from the folder's path.
 */
record ClusterProcesses(Path folder, String label) {
    ClusterProcesses(Path folder) {
        this(folder, "noughts-" + UUID.nameUUIDFromBytes(folder.toString().getBytes(StandardCharsets.UTF_8)));
    }

    Path pidFile() {
        return folder.resolve("postmaster.pid");
    }

    Optional<ProcessHandle> postmaster() {
        return read(pidFile())
                .lines()
                .findFirst()
                .filter(pid -> pid.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(this::isRunning);
    }

    /** Includes backends that were too busy to notice their postmaster's death. */
    List<ProcessHandle> all() {
        return switch (Platform.CURRENT) {
            case LINUX -> ProcessHandle.allProcesses().filter(this::isRunning).toList();
            case DARWIN -> allByPs();
            case WINDOWS -> postmaster().stream().toList();
        };
    }

    /** Java leaves out a command line's first word, where PostgreSQL writes a backend's title. */
    List<ProcessHandle> allByPs() {
        return Program.run(Program.of(List.of("ps", "-A", "-ww", "-o", "pid=", "-o", "args=")))
                .output()
                .lines()
                .map(line -> line.strip().split(" +", 2))
                .filter(columns -> columns.length == 2 && isOurs(columns[1]))
                .flatMap(columns -> ProcessHandle.of(Long.parseLong(columns[0])).stream())
                .toList();
    }

    /** False also for a dead process that nothing has reaped, as happens in a container without an init. */
    boolean isRunning(ProcessHandle process) {
        return switch (Platform.CURRENT) {
            case LINUX ->
                isOurs(read(Path.of("/proc/" + process.pid() + "/cmdline")).replace('\0', ' '));
            case DARWIN -> process.info().commandLine().filter(this::isOurs).isPresent();
            // Windows shows no other process's arguments.
            case WINDOWS ->
                process.info()
                        .command()
                        .filter(path -> path.endsWith("postgres.exe"))
                        .isPresent();
        };
    }

    private boolean isOurs(String commandLine) {
        return commandLine.startsWith("postgres: " + label) || commandLine.contains(" -c cluster_name=" + label);
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
