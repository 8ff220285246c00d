package dev.noughts.load;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Latencies;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;

/** Loads a server that is already running, as for a profiler. */
final class RunningServer {
    private static final Duration REPORT_EVERY = Duration.ofSeconds(3);

    enum Games {
        PEOPLE,
        SOCKET,
        COMPUTER,
        EXPERT
    }

    @Option(
            names = "--server",
            required = true,
            paramLabel = "URL",
            description =
                    "Such as http://127.0.0.1:8080. Its rate limits must be off, and it keeps the players and games.")
    private URI server = URI.create("");

    @Option(
            names = "--admin-token",
            required = true,
            paramLabel = "TOKEN",
            description = "To see how far behind its views are.")
    private String adminToken = "";

    @Option(names = "--games", paramLabel = "KIND", description = "people (the default), socket, computer or expert.")
    private Games games = Games.PEOPLE;

    @Option(names = "--clients", paramLabel = "N", description = "Games at once; 32 by default.")
    private int clients = Load.GAMES_AT_ONCE;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Send this many moves a second, and print latencies instead.")
    private double rate;

    void load(Duration time) throws IOException, InterruptedException {
        if (!"http".equals(server.getScheme()) || server.getHost() == null) {
            throw new IOException("--server must look like http://127.0.0.1:8080, not " + server);
        }
        if (clients < 1) {
            throw new IOException("--clients must be at least 1");
        }
        try (Admin.Watch watch = new Admin(server, adminToken).watch()) {
            Players players = Players.register(server);
            Client.Factory tables = switch (games) {
                case PEOPLE -> players.betweenPeople();
                case SOCKET -> players.overSockets();
                case COMPUTER -> players.againstClassic();
                case EXPERT -> players.againstExpert();
            };
            if (rate > 0) {
                Latencies times = Latencies.atRate(tables, clients, rate, time);
                System.out.printf(
                        Locale.ROOT,
                        "p50 %.1f ms, p90 %.1f ms, p99 %.1f ms, worst %.1f ms%n",
                        times.percentile(50),
                        times.percentile(90),
                        times.percentile(99),
                        times.percentile(100));
            } else {
                flatOut(tables, watch, time);
            }
        }
    }

    private void flatOut(Client.Factory tables, Admin.Watch watch, Duration time)
            throws IOException, InterruptedException {
        try (Load load = new Load(tables, clients)) {
            for (Duration left = time; left.toMillis() > 0; left = left.minus(REPORT_EVERY)) {
                double moves = load.rateOver(Collections.min(List.of(left, REPORT_EVERY)));
                System.out.printf(
                        Locale.ROOT, "%,7.0f moves/s, followers at most %,.0f ms behind%n", moves, watch.takeWorst());
            }
        }
    }
}
