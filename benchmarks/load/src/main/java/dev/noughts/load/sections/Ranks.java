package dev.noughts.load.sections;

import static java.util.Objects.requireNonNull;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.store.Scores;
import dev.noughts.load.systems.Database;
import dev.noughts.load.systems.Noughts;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Whether a rank costs more as scores spread: two nodes, with equally many players on few scores and on many. */
final class Ranks {
    private static final Scores FEW = new Scores(100);
    private static final Scores MANY = new Scores(Scores.PLAYERS);

    private Ranks() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Database fewStore = bench.systems.postgres().fresh("few_scores");
        Database manyStore = bench.systems.postgres().fresh("many_scores");
        try (Noughts few = bench.systems.noughts("few-scores", fewStore);
                Noughts many = bench.systems.noughts("many-scores", manyStore)) {
            Map<String, Client.Factory> onFew = fill(few, fewStore, FEW);
            Map<String, Client.Factory> onMany = fill(many, manyStore, MANY);
            Map<String, Bench.Figure> figures = new LinkedHashMap<>();
            for (String read : onFew.keySet()) {
                Progress.say("Warming up " + read);
                figures.put(name(read, FEW), cost(bench, requireNonNull(onFew.get(read))));
                figures.put(name(read, MANY), cost(bench, requireNonNull(onMany.get(read))));
            }
            Map<String, Series> costs = bench.interleave(figures);
            List<Row> rows = new ArrayList<>();
            for (String read : onFew.keySet()) {
                Row withFew = Bench.row(costs, name(read, FEW));
                Row withMany = Bench.row(costs, name(read, MANY));
                String ratio = "the same, times the cost with " + FEW.distinct();
                rows.addAll(List.of(
                        withFew, withMany, new Row(ratio, withMany.figures().over(withFew.figures()))));
            }
            return rows;
        }
    }

    private static Map<String, Client.Factory> fill(Noughts node, Database database, Scores scores)
            throws IOException, InterruptedException, SQLException {
        scores.seed(database);
        // A result lets the views derive whatever they keep beside the seeded rows.
        Players.register(node.address()).playOneGame();
        try (Admin.Watch watch = node.admin().watch()) {
            watch.awaitCaughtUp();
        }
        database.run("vacuum analyze");
        return scores.reads(node.address());
    }

    /** Warms the read up. Its cost is then the mean time of one request after another. */
    private static Bench.Figure cost(Bench bench, Client.Factory read) throws IOException, InterruptedException {
        rate(read, 4, bench.settings.warmUp().dividedBy(2));
        return () -> 1000 / rate(read, 1, bench.settings.round().dividedBy(4));
    }

    private static double rate(Client.Factory read, int readers, Duration time)
            throws IOException, InterruptedException {
        try (Load load = new Load(read, readers)) {
            return load.rateOver(time);
        }
    }

    private static String name(String read, Scores scores) {
        return read + " with " + Series.show(scores.distinct()) + " distinct scores, mean, ms";
    }
}
