package dev.noughts.load.sections;

import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Latencies;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Noughts;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long a move takes, always at a fixed arrival rate. */
final class Latency {
    private static final int IDLE_RATE = 50;
    private static final int IDLE_GAMES = 8;
    private static final int LARGE_GAMES = 50;

    private Latency() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Players players = bench.noughts().players();
        Duration round = bench.settings.round();
        Map<String, Bench.Figure> figures = new LinkedHashMap<>();
        figures.putAll(atHalfLoad(bench, "move answered over HTTP", players.betweenPeople()));
        figures.putAll(atHalfLoad(bench, "move seen by both over sockets", players.overSockets()));
        figures.put(
                "move to the computer's reply, idle, p50, ms",
                () -> idle(players.againstClassic(), round.dividedBy(4)).percentile(50));
        Map<String, Series> times = bench.interleave(figures);
        return times.keySet().stream().map(name -> Bench.row(times, name)).toList();
    }

    private static Map<String, Bench.Figure> atHalfLoad(Bench bench, String name, Client.Factory tables)
            throws IOException, InterruptedException, SQLException {
        Duration round = bench.settings.round();
        double half =
                bench.noughts().node().admin().peak(tables, round.dividedBy(2)).rate() / 2;
        return Map.of(
                name + " at half of peak load (" + Series.show(half) + " moves/s), p99, ms",
                () -> Latencies.atRate(tables, Load.GAMES_AT_ONCE, half, round).percentile(99));
    }

    static List<Row> toSpectator(Bench bench) throws IOException, InterruptedException, SQLException {
        Bench.Warm noughts = bench.noughts();
        try (Noughts other = bench.systems.noughts("second-node", noughts.database())) {
            Client.Factory watched = noughts.players().watchedFrom(other.address());
            bench.warmUp("the second node", other, watched);
            return List.of(bench.rounds(
                    "move to a spectator on another node, idle, p99, ms",
                    () -> idle(watched, bench.settings.round()).percentile(99)));
        }
    }

    static List<Row> besideExpert(Bench bench) throws IOException, InterruptedException, SQLException {
        Players players = bench.noughts().players();
        Duration round = bench.settings.round();
        try (Load large = new Load(players.againstExpert(), LARGE_GAMES)) {
            Progress.say("Warming up expert");
            Progress.say("Moves/s in the large games: " + Series.show(large.rateOver(round)));
            return List.of(bench.rounds(
                    "3x3 reply while " + LARGE_GAMES + " games of 15x15 against `expert` go on, p99, ms",
                    () -> idle(players.againstClassic(), round).percentile(99)));
        }
    }

    private static Latencies idle(Client.Factory clients, Duration time) throws IOException, InterruptedException {
        return Latencies.atRate(clients, IDLE_GAMES, IDLE_RATE, time);
    }
}
