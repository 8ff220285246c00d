package dev.noughts.load.sections;

import static java.util.Objects.requireNonNull;

import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Latencies;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.store.Reads;
import dev.noughts.load.store.Store;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.systems.Release;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rebuilding, reading and playing with a long history behind. */
final class LargeStore {
    private static final String LARGE = "moves/s between people on the large store";
    private static final String EMPTY = "moves/s between people on an empty store";
    private static final int READS_A_SECOND = 200;
    private static final int READERS = 8;

    private LargeStore() {}

    static List<Row> rebuild(Bench bench) throws IOException, InterruptedException, SQLException {
        Store store = Store.open(bench.systems, bench.settings.store, bench.settings.fresh);
        Store copy = Store.openReleased(bench.systems, bench.settings.store, bench.settings.fresh);
        bench.settings.fresh = false;
        Row released = rebuild(
                Release.NAME + " rebuilding", bench.systems.released("released-rebuild", copy.database()), copy);
        Row today = rebuild("rebuilding", bench.systems.noughts("rebuild", store.database()), store);
        return List.of(
                released,
                today,
                new Row("rebuilding, times " + Release.NAME, today.figures().over(released.figures())));
    }

    private static Row rebuild(String name, Noughts node, Store store)
            throws IOException, InterruptedException, SQLException {
        try (node) {
            long events = node.admin().status().required("head").asLong();
            Duration time = store.rebuild(node.admin());
            return new Row(
                    name + " every view from " + Series.show((double) events) + " events, events/s",
                    Series.of(events * 1000.0 / time.toMillis()));
        }
    }

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Store store = Store.open(bench.systems, bench.settings.store, bench.settings.fresh);
        try (Noughts large = bench.systems.noughts("large", store.database())) {
            if (!store.hasViews()) {
                store.rebuild(large.admin());
            }
            List<Row> rows = new ArrayList<>(play(bench, large));
            rows.addAll(read(bench, Reads.of(large.address(), bench.settings.store)));
            return rows;
        }
    }

    // The empty store gets a new node too, so that both are equally warm.
    private static List<Row> play(Bench bench, Noughts large) throws IOException, InterruptedException, SQLException {
        try (Noughts empty =
                bench.systems.noughts("empty", bench.systems.postgres().fresh("empty"))) {
            Map<String, Bench.Figure> figures = new LinkedHashMap<>();
            figures.put(LARGE, peak(bench, "the large store", large));
            figures.put(EMPTY, peak(bench, "the empty store", empty));
            Map<String, Series> rates = bench.interleave(figures);
            Series onLarge = requireNonNull(rates.get(LARGE));
            return List.of(
                    new Row(
                            "moves/s between people with " + Series.show(bench.settings.store)
                                    + " players and as many games",
                            onLarge),
                    new Row("the same, times that on an empty store", onLarge.over(requireNonNull(rates.get(EMPTY)))));
        }
    }

    private static Bench.Figure peak(Bench bench, String name, Noughts node) throws IOException, InterruptedException {
        Client.Factory people = Players.register(node.address()).betweenPeople();
        bench.warmUp(name, node, people);
        return () -> node.admin().peak(people, bench.settings.round()).rate();
    }

    private static List<Row> read(Bench bench, Map<String, Client.Factory> reads)
            throws IOException, InterruptedException, SQLException {
        Progress.say("Warming up the reads");
        Map<String, Bench.Figure> figures = new LinkedHashMap<>();
        for (Map.Entry<String, Client.Factory> read : reads.entrySet()) {
            try (Load load = new Load(read.getValue(), READERS)) {
                load.rateOver(bench.settings.warmUp().dividedBy(reads.size()));
            }
            figures.put(
                    "large store, " + read.getKey() + ", p99, ms",
                    () -> Latencies.atRate(
                                    read.getValue(),
                                    READERS,
                                    READS_A_SECOND,
                                    bench.settings.round().dividedBy(4))
                            .percentile(99));
        }
        return bench.interleave(figures).entrySet().stream()
                .map(times -> new Row(times.getKey(), times.getValue()))
                .toList();
    }
}
