package dev.noughts.faults.scenario;

/** Prints times. No test asserts on one, since a busy machine can make any of them long. */
final class Stopwatch {
    private final long started = System.nanoTime();

    void print(String what) {
        System.out.printf("%6.2f s  %s%n", (System.nanoTime() - started) / 1e9, what);
    }
}
