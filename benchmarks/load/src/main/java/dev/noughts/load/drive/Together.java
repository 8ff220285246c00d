package dev.noughts.load.drive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Runs a task on several threads at once, and waits for all of them. */
public final class Together {
    private Together() {}

    public interface Task {
        void run(int number) throws IOException, InterruptedException;
    }

    public static void run(int threads, Task task) throws IOException, InterruptedException {
        List<Callable<Integer>> calls = IntStream.range(0, threads)
                .<Callable<Integer>>mapToObj(number -> () -> {
                    task.run(number);
                    return number;
                })
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Integer> call : pool.invokeAll(calls)) {
                call.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }
}
