package dev.noughts.embedded;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts the server again when it has died, and keeps its log short. */
final class Watchdog {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final long LOOK_MILLIS = 200;
    private static final long SLOWEST_RETRY_MILLIS = 2000;

    private final Postmaster postmaster;
    private final ServerLog log;
    private final int port;
    private final CountDownLatch dismissed = new CountDownLatch(1);
    private boolean failing;

    Watchdog(Postmaster postmaster, ServerLog log, int port) {
        this.postmaster = postmaster;
        this.log = log;
        this.port = port;
    }

    void start() {
        Thread thread = new Thread(this::watch, "database-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for a restart under way; none follows. */
    synchronized void dismiss() {
        dismissed.countDown();
    }

    private void watch() {
        try {
            long pause = LOOK_MILLIS;
            while (!dismissed.await(pause, TimeUnit.MILLISECONDS)) {
                pause = look() ? LOOK_MILLIS : Math.min(2 * pause, SLOWEST_RETRY_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized boolean look() {
        try {
            if (dismissed.getCount() > 0 && !postmaster.isRunning()) {
                postmaster.start(port);
                LOG.warn("The embedded PostgreSQL had stopped and was started again. See {}", log.file());
            }
            log.trim();
            failing = false;
        } catch (IOException | RuntimeException e) {
            if (!failing) {
                LOG.error("The embedded PostgreSQL is in trouble; trying again until it works. {}", e.getMessage());
            }
            failing = true;
        }
        return !failing;
    }
}
