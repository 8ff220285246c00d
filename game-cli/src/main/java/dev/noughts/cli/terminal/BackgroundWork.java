package dev.noughts.cli.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Work that goes on behind a prompt. */
public final class BackgroundWork {
    private BackgroundWork() {}

    /** Runs the work on a thread of its own, which is interrupted if the result is cancelled. */
    public static <T> CompletableFuture<T> start(String name, Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        return result.completeAsync(work, task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            thread.start();
            var unused = result.whenComplete((value, fault) -> thread.interrupt());
        });
    }

    /** The result, or the work's fault as it was thrown. */
    public static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
