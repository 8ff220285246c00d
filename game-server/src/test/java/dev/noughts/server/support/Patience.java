package dev.noughts.server.support;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Sets how tests wait, before the first of them runs in a JVM. */
public final class Patience implements LauncherSessionListener {
    @Override
    public void launcherSessionOpened(LauncherSession session) {
        // Generous, since a wait ends as soon as its condition holds.
        Awaitility.setDefaultTimeout(Duration.ofSeconds(60));
        // A look costs a request or a connection, so a long wait looks less often.
        Awaitility.setDefaultPollInterval((looks, last) -> Duration.ofMillis(Math.min(10L * looks, 200)));
    }
}
