package dev.noughts.cli.terminal;

import java.time.Duration;

/** Waits before something is tried or looked at again. */
public final class Pause {
    private Pause() {}

    public static void of(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CliError("Interrupted.", e);
        }
    }
}
