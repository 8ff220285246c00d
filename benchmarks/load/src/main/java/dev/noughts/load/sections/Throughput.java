package dev.noughts.load.sections;

import static java.util.Objects.requireNonNull;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.BareTable;
import dev.noughts.load.games.BoardgameTable;
import dev.noughts.load.games.ColyseusTable;
import dev.noughts.load.games.ColyseusTable.Rooms;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.systems.Pgbench;
import dev.noughts.load.systems.Release;
import dev.noughts.load.systems.Server;
import dev.noughts.load.systems.Systems;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Moves a second, for Noughts and every baseline. */
final class Throughput {
    private static final String PGBENCH = "pgbench, INSERTs/s";
    private static final String BARE = "bare Spring endpoint, INSERTs/s";
    private static final String IN_MEMORY = "boardgame.io in memory, moves/s";
    private static final String ON_POSTGRES = "boardgame.io on PostgreSQL, moves/s";
    private static final String RELEASED = Release.NAME + " between people, moves/s";
    private static final String PEOPLE = "**Noughts between people over HTTP, moves/s**";
    private static final String ROOM_PER_GAME = "Colyseus with a room per game, moves/s";
    private static final String SOCKETS = "**Noughts between people over sockets, moves/s**";
    private static final String ROOMS_KEPT = "Colyseus with rooms kept, moves/s";
    private static final String AXON = "stock Axon against `classic`, moves/s";
    private static final String CLASSIC = "**Noughts against `classic`, moves/s**";

    private final Bench bench;
    private final Map<String, Bench.Figure> figures = new LinkedHashMap<>();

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
        // A JVM gets as long as Noughts has had over HTTP. Node's compiler is done far sooner.
        Duration onJava = bench.settings.warmUp().multipliedBy(2);
        Duration onNode = bench.settings.warmUp().dividedBy(3);
        try (Server bare = systems.bareEndpoint(flags);
                Server inMemory = systems.boardgameInMemory();
                Server onPostgres = systems.boardgameOnPostgres();
                Server colyseus = systems.colyseus();
                Server axon = systems.stockAxon(flags);
                Noughts released =
                        systems.released("released", systems.postgres().fresh("released"))) {
            Pgbench pgbench = new Pgbench(systems);
            Players players = noughts.players();
            // Those that are compared most closely take their turns next to each other.
            figures.put(PGBENCH, () -> pgbench.rateOver(round));
            baseline(ON_POSTGRES, onNode, number -> new BoardgameTable(onPostgres.address(), number));
            baseline(IN_MEMORY, onNode, number -> new BoardgameTable(inMemory.address(), number));
            baseline(BARE, onJava, number -> new BareTable(bare.address(), number));
            Series behindOverHttp = watched(PEOPLE, admin, players.betweenPeople());
            watched(
                    RELEASED,
                    released.admin(),
                    bench.warmUpOverHttp(Release.NAME, released).betweenPeople());
            baseline(
                    ROOM_PER_GAME, onNode, number -> new ColyseusTable(colyseus.address(), Rooms.ONE_PER_GAME, number));
            Series behindOverSockets = watched(SOCKETS, admin, players.overSockets());
            baseline(ROOMS_KEPT, onNode, number -> new ColyseusTable(colyseus.address(), Rooms.KEPT, number));
            baseline(AXON, onJava, new Players(axon.address(), players.tokens()).againstClassic());
            watched(CLASSIC, admin, players.againstClassic());
            List<Row> rows = rows(bench.interleave(figures));
            rows.add(new Row("over HTTP, views and saga behind at worst, ms", behindOverHttp));
            rows.add(new Row("over sockets, views and saga behind at worst, ms", behindOverSockets));
            return rows;
        }
    }

    private void baseline(String name, Duration warmUp, Client.Factory clients)
            throws IOException, InterruptedException {
        Progress.say("Warming up: " + name);
        Load.peak(clients, warmUp);
        figures.put(name, () -> Load.peak(clients, bench.settings.round()));
    }

    /** Returns a series that gains the followers' worst lag in each round. */
    private Series watched(String name, Admin admin, Client.Factory clients) {
        Series behind = new Series();
        figures.put(name, () -> {
            Admin.Watched watched = admin.peak(clients, bench.settings.round());
            behind.add(watched.millisBehind());
            return watched.rate();
        });
        return behind;
    }

    private static List<Row> rows(Map<String, Series> rates) {
        BiFunction<String, String, Series> ratio =
                (one, other) -> requireNonNull(rates.get(one)).over(requireNonNull(rates.get(other)));
        List<Row> rows = new ArrayList<>();
        rates.forEach((name, rate) -> rows.add(new Row(name, rate)));
        rows.addAll(List.of(
                new Row("over HTTP, times " + Release.NAME, ratio.apply(PEOPLE, RELEASED)),
                new Row("over HTTP, times the bare endpoint", ratio.apply(PEOPLE, BARE)),
                new Row("over HTTP, times boardgame.io on PostgreSQL", ratio.apply(PEOPLE, ON_POSTGRES)),
                new Row("over HTTP, times boardgame.io in memory", ratio.apply(PEOPLE, IN_MEMORY)),
                new Row("over sockets, times Colyseus with a room per game", ratio.apply(SOCKETS, ROOM_PER_GAME)),
                new Row("over sockets, times Colyseus with rooms kept", ratio.apply(SOCKETS, ROOMS_KEPT)),
                new Row("against `classic`, times stock Axon", ratio.apply(CLASSIC, AXON))));
        return rows;
    }
}
