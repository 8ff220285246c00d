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
record ClusterProcesses(Path folder) {
    String label() {
        return "noughts-" + UUID.nameUUIDFromBytes(folder.toString().getBytes(StandardCharsets.UTF_8));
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
        return ProcessHandle.allProcesses()
                .filter(process -> commandLine(process).startsWith("postgres: " + label())
                        || commandLine(process).contains("cluster_name=" + label()))
                .toList();
    }

    /** False also for a dead process that nothing has reaped, as happens in a container without an init. */
    boolean isRunning(ProcessHandle process) {
        // Windows shows no other process's arguments.
        String sign = Platform.CURRENT == Platform.WINDOWS ? "postgres.exe" : label();
        return process.isAlive() && commandLine(process).contains(sign);
    }

    private static String commandLine(ProcessHandle process) {
        // Java leaves out the first word, where PostgreSQL writes a backend's title.
        return Platform.CURRENT == Platform.LINUX && Files.exists(Path.of("/proc/self"))
                ? read(Path.of("/proc/" + process.pid() + "/cmdline"))
                : process.info().commandLine().or(process.info()::command).orElse("");
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
