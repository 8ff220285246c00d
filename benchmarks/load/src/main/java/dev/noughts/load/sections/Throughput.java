package dev.noughts.load.sections;

import static java.util.Objects.requireNonNull;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.BareTable;
import dev.noughts.load.games.BoardgameTable;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Pgbench;
import dev.noughts.load.systems.Server;
import dev.noughts.load.systems.Systems;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Moves a second, for Noughts and every baseline. */
final class Throughput {
    private static final String PGBENCH = "pgbench, INSERTs/s";
    private static final String BARE = "bare Spring endpoint, INSERTs/s";
    private static final String PEOPLE = "**Noughts between people, moves/s**";
    private static final String IN_MEMORY = "boardgame.io in memory, moves/s";
    private static final String ON_POSTGRES = "boardgame.io on PostgreSQL, moves/s";
    private static final String AXON = "stock Axon against `classic`, moves/s";
    private static final String CLASSIC = "**Noughts against `classic`, moves/s**";

    private final Bench bench;
    private final Map<String, Bench.Figure> figures = new LinkedHashMap<>();
    private final Series behind = new Series();

    private Throughput(Bench bench) {
        this.bench = bench;
    }

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        return new Throughput(bench).measure();
    }

    private List<Row> measure() throws IOException, InterruptedException, SQLException {
        Systems systems = bench.systems;
        Duration round = bench.settings.round();
        Bench.Warm noughts = bench.noughts();
        Admin admin = noughts.node().admin();
        List<String> flags = noughts.node().server().jvmFlags();
        Progress.say("JVM flags: " + String.join(" ", flags));
        try (Server bare = systems.bareEndpoint(flags);
                Server inMemory = systems.boardgameInMemory();
                Server onPostgres = systems.boardgameOnPostgres();
                Server axon = systems.stockAxon(flags)) {
            Pgbench pgbench = new Pgbench(systems);
            figures.put(PGBENCH, () -> pgbench.rateOver(round));
            baseline(BARE, number -> new BareTable(bare.address(), number));
            figures.put(PEOPLE, () -> {
                Admin.Watched watched = admin.peak(noughts.players().betweenPeople(), round);
                behind.add(watched.millisBehind());
                return watched.rate();
            });
            baseline(IN_MEMORY, number -> new BoardgameTable(inMemory.address(), number));
            baseline(ON_POSTGRES, number -> new BoardgameTable(onPostgres.address(), number));
            baseline(AXON, new Players(axon.address(), noughts.players().tokens()).againstClassic());
            figures.put(
                    CLASSIC,
                    () -> admin.peak(noughts.players().againstClassic(), round).rate());
            return rows(bench.interleave(figures));
        }
    }

    private void baseline(String name, Client.Factory clients) throws IOException, InterruptedException {
        Progress.say("Warming up: " + name);
        // As long as Noughts has had for its two kinds of game.
        Load.peak(clients, bench.settings.warmUp().multipliedBy(2));
        figures.put(name, () -> Load.peak(clients, bench.settings.round()));
    }

    private List<Row> rows(Map<String, Series> rates) {
        Function<String, Series> rate = name -> requireNonNull(rates.get(name));
        Series people = rate.apply(PEOPLE);
        List<Row> rows = new ArrayList<>();
        for (String name : List.of(PGBENCH, BARE, IN_MEMORY, ON_POSTGRES, AXON, PEOPLE, CLASSIC)) {
            rows.add(new Row(name, rate.apply(name)));
        }
        rows.addAll(List.of(
                new Row("between people, times the bare endpoint", people.over(rate.apply(BARE))),
                new Row("between people, times boardgame.io on PostgreSQL", people.over(rate.apply(ON_POSTGRES))),
                new Row("between people, times boardgame.io in memory", people.over(rate.apply(IN_MEMORY))),
                new Row("between people, views and saga behind at worst in any round, ms", Series.of(behind.highest())),
                new Row(
                        "against `classic`, times stock Axon",
                        rate.apply(CLASSIC).over(rate.apply(AXON)))));
        return rows;
    }
}
