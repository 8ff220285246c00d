package dev.noughts.load.sections;

import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Noughts;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Peak load for minutes, half of it against the computer, watching the resident memory of a new node's JVM. */
final class Soak {
    private static final int SAMPLES = 40;

    private Soak() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Duration step = Duration.ofMillis(Math.round(bench.settings.soakMinutes * 60_000 / SAMPLES));
        Series rates = new Series();
        double[] resident = new double[SAMPLES];
        try (Noughts node =
                bench.systems.noughts("soak", bench.systems.postgres().fresh("soak"))) {
            Players players = Players.register(node.address());
            Client.Factory mixed =
                    number -> (number % 2 == 0 ? players.betweenPeople() : players.againstClassic()).connect(number);
            try (Load load = new Load(mixed, Load.GAMES_AT_ONCE)) {
                for (int i = 0; i < SAMPLES; i++) {
                    double rate = load.rateOver(step);
                    rates.add(rate);
                    resident[i] = node.server().residentMegabytes();
                    Progress.say("Soak " + (i + 1) + " of " + SAMPLES + ": " + Series.show(rate) + " moves/s, "
                            + Series.show(resident[i]) + " MB");
                }
            }
        }
        String soak = Series.show(bench.settings.soakMinutes) + " minutes at peak load, ";
        double growth = 100 * (resident[SAMPLES - 1] / resident[SAMPLES / 2 - 1] - 1);
        return List.of(
                new Row(
                        soak + "most resident memory, MB",
                        Series.of(Series.of(resident).highest())),
                new Row(soak + "its growth over the second half, %", Series.of(growth)),
                new Row(soak + "moves/s", rates));
    }
}
