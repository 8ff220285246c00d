package dev.noughts.cli.gomocup.engine;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process and all that it starts, which end together.
 *
 * <p>Java finds only the descendants whose parents still live. So where there is {@code setsid}, the family is a process
 * group, and a keeper kills the group when its pipe from us closes. That happens even if we are killed ourselves.
 */
final class ProcessFamily {
    private static final Duration TO_DIE = Duration.ofSeconds(2);
    private static final String KEEPER = "read -r _; kill -s KILL -- \"-$0\"";
    private static final Optional<String> SETSID = onPath("setsid");

    private final Process head;
    private final @Nullable Process keeper;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    ProcessFamily(List<String> command) throws IOException {
        if (SETSID.isPresent()) {
            requireProgram(command.get(0));
        }
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(SETSID.stream(), command.stream()).toList());
        // An engine has no business with our tokens.
        builder.environment().keySet().removeIf(name -> name.matches("NOUGHTS_.*TOKEN"));
        head = builder.start();
        try {
            keeper = SETSID.isEmpty() ? null : keep(SETSID.get(), head);
        } catch (IOException e) {
            head.destroyForcibly();
            throw e;
        }
        // At once, since the number of an empty group can be given to another.
        var unused = head.onExit().thenRun(this::kill);
    }

    Process head() {
        return head;
    }

    /** Whether the head ends within this time. */
    boolean endsWithin(Duration time) {
        return ends(head, time);
    }

    /** Remembers who is there now, for when their parent has gone. */
    void takeCensus() {
        descendants.removeIf(process -> !process.isAlive());
        head.descendants().forEach(descendants::add);
    }

    void kill() {
        if (head.isAlive()) {
            takeCensus();
        }
        // The process's own method would close its pipes, with its last words unread.
        head.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (keeper != null) {
            try {
                keeper.getOutputStream().close();
            } catch (IOException e) {
                // It has done its work already.
            }
            ends(keeper, TO_DIE);
        }
        ends(head, TO_DIE);
    }

    /** Behind setsid, a program that cannot be run would look like one that ran and failed. */
    private static void requireProgram(String name) throws IOException {
        File file = new File(name);
        if (!name.contains("/")) {
            if (onPath(name).isEmpty()) {
                throw new IOException("it is not on the PATH" + (file.isFile() ? ", so write ./" + name : ""));
            }
        } else if (!isProgram(file)) {
            throw new IOException(file.exists() ? "it is not an executable file" : "there is no such file");
        }
    }

    private static Optional<String> onPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder.isEmpty() ? "." : folder, name))
                .filter(ProcessFamily::isProgram)
                .map(File::getAbsolutePath)
                .findFirst();
    }

    private static boolean isProgram(File file) {
        return file.isFile() && file.canExecute();
    }

    private static Process keep(String setsid, Process head) throws IOException {
        return new ProcessBuilder(setsid, "/bin/sh", "-c", KEEPER, Long.toString(head.pid()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    private static boolean ends(Process process, Duration time) {
        try {
            return process.waitFor(time.toMillis(), MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
