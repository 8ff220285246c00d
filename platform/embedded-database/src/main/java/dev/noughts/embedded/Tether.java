package dev.noughts.embedded;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stops the server if this JVM dies without doing so. A shell waits on a pipe from us, which the system closes however
 * we end. It ignores the signals that a terminal sends to all of us, since the service is then still finishing.
 */
final class Tether {
    private static final String SCRIPT = "trap '' HUP INT QUIT TERM; read -r line; kill -INT \"$1\"";

    private @Nullable Process shell;

    void tie(ProcessHandle server) throws IOException {
        if (Platform.CURRENT != Platform.WINDOWS) {
            shell = Program.of(List.of("/bin/sh", "-c", SCRIPT, "noughts-tether", Long.toString(server.pid())))
                    .start();
        }
    }

    void cut() {
        if (shell != null) {
            shell.destroyForcibly();
            shell = null;
        }
    }
}
