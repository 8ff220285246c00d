package dev.noughts.load.sections;

import java.io.IOException;
import java.time.Duration;
import picocli.CommandLine.Option;

/** How long and how large the measurements are. */
public final class Settings {
    @Option(names = "--rounds", paramLabel = "N", description = "Rounds of each measurement; 3 by default.")
    int rounds = 3;

    @Option(names = "--seconds", paramLabel = "N", description = "Length of a round; 8 by default.")
    private int seconds = 8;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "For each kind of game; 25 by default.")
    private int warmUpSeconds = 25;

    @Option(
            names = "--store",
            paramLabel = "N",
            description = "Players, and games, in the large store; 1000000 by default.")
    int store = 1_000_000;

    @Option(
            names = "--fresh",
            description = "Load the large store again even if the folder has one, as after a change of schema.")
    boolean fresh;

    @Option(names = "--streams", paramLabel = "N", description = "The most streams to open; 20000 by default.")
    int streams = 20_000;

    @Option(names = "--sockets", paramLabel = "N", description = "The most sockets to open; 25000 by default.")
    int sockets = 25_000;

    @Option(names = "--soak-minutes", paramLabel = "N", description = "Length of the soak; 10 by default.")
    double soakMinutes = 10;

    public Duration round() {
        return Duration.ofSeconds(seconds);
    }

    Duration warmUp() {
        return Duration.ofSeconds(warmUpSeconds);
    }

    public void check() throws IOException {
        if (rounds < 1 || seconds < 1 || warmUpSeconds < 1 || streams < 1 || sockets < 1 || !(soakMinutes > 0)) {
            throw new IOException(
                    "--rounds, --seconds, --warm-up, --streams, --sockets and --soak-minutes must be above zero");
        }
        if (store < 1000) {
            throw new IOException("--store must be at least 1000");
        }
    }

    @Override
    public String toString() {
        return "Rounds: " + rounds + " of " + seconds + " s, after " + warmUpSeconds + " s of warm-up.";
    }
}
