package dev.noughts.load.systems;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Runs other programs. */
final class Programs {
    private Programs() {}

    /** Runs it to its end. */
    static String output(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.command().get(0) + " failed: " + output);
        }
        return output;
    }
}
