package dev.noughts.faults.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The signals that Java cannot send by itself. */
enum Signal {
    STOP,
    CONT,
    QUIT;

    void sendTo(long pid) {
        try {
            Process kill = new ProcessBuilder("sh", "-c", "kill -" + name() + " " + pid).start();
            if (kill.onExit().join().exitValue() != 0) {
                throw new IllegalStateException("Process " + pid + " did not take SIG" + name());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
