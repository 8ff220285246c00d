package dev.noughts.cli.http;

import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.noughts.cli.terminal.Shell;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Tells the user how the link to the server stands, once for all the requests that are on it. */
final class LinkNotices {
    private final Shell shell;
    private boolean down;

    LinkNotices(Shell shell) {
        this.shell = shell;
    }

    synchronized void down(String how) {
        if (!down) {
            shell.notice(how + " Trying again...");
        }
        down = true;
    }

    synchronized void up() {
        if (down) {
            shell.notice("The server is back.");
        }
        down = false;
    }

    /** Tells a person that the call is under way, unless this is cancelled within a second. */
    Future<?> underWay(ApiCall call) {
        if (!shell.isInteractive() || !call.expected().isZero()) {
            return new CompletableFuture<>();
        }
        return CompletableFuture.runAsync(() -> stillWaiting(call), delayedExecutor(1, SECONDS));
    }

    private synchronized void stillWaiting(ApiCall call) {
        if (!call.method().equals("GET")) {
            shell.notice("Sending... Ctrl-C stops trying.");
        } else if (!down) {
            shell.notice("Waiting for the server...");
        }
    }
}
