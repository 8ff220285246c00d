package dev.noughts.load.sections;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.noughts.kernel.board.Mark;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.drive.Together;
import dev.noughts.load.games.GameApi;
import dev.noughts.load.games.Players;
import dev.noughts.load.games.Spectator;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.wire.WrongAnswer;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** How many spectators a 512 MB heap holds. One counts if, after a round at peak load, a move still reaches them. */
final class Audience implements Closeable {
    private static final int PER_GAME = 10;
    private static final int THREADS = 8;
    private static final int FILES_FOR_THE_REST = 400;

    private interface Door {
        Spectator enter(URI server) throws IOException;
    }

    private record Watched(GameApi.Game game, Queue<Spectator> spectators) {}

    private final String kind;
    private final Door door;
    private final Players players;
    private final AtomicLong wanted;
    private final Queue<Watched> games = new ConcurrentLinkedQueue<>();
    private volatile String limit;

    private Audience(String kind, Door door, Players players, int most) {
        this.kind = kind;
        this.door = door;
        this.players = players;
        long files = ManagementFactory.getPlatformMXBean(UnixOperatingSystemMXBean.class)
                        .getMaxFileDescriptorCount()
                - FILES_FOR_THE_REST;
        wanted = new AtomicLong(Math.min(files, most));
        limit = files < most ? "all that the limit on open files allows" : "all that were tried";
    }

    static List<Row> onStreams(Bench bench) throws IOException, InterruptedException, SQLException {
        return measure(bench, "streams", Spectator::onStream, bench.settings.streams);
    }

    static List<Row> onSockets(Bench bench) throws IOException, InterruptedException, SQLException {
        return measure(bench, "sockets", Spectator::onSocket, bench.settings.sockets);
    }

    private static List<Row> measure(Bench bench, String kind, Door door, int most)
            throws IOException, InterruptedException, SQLException {
        try (Noughts node = bench.systems.noughtsWithHeap(
                        kind, bench.systems.postgres().fresh(kind), "512m");
                Audience audience = new Audience(kind, door, Players.register(node.address()), most)) {
            Load heartbeats = new Load(number -> audience.new Heartbeats(), 1);
            try (heartbeats) {
                return audience.measure(bench.settings.round());
            }
        }
    }

    private List<Row> measure(Duration round) throws IOException, InterruptedException {
        Progress.say("Opening up to " + wanted + " " + kind);
        Together.run(THREADS, this::open);
        int open = spectators().size();
        Progress.say("Playing with " + open + " " + kind + " open");
        double rate = Load.peak(players.betweenPeople(), round);
        List<Watched> all = List.copyOf(games);
        Together.run(
                THREADS,
                number -> deliver(all.subList(all.size() * number / THREADS, all.size() * (number + 1) / THREADS)));
        return List.of(
                new Row("open " + kind + " on a 512 MB heap (" + limit + ")", Series.of(open)),
                new Row("moves/s over HTTP beside those " + kind + ", with no warm-up", Series.of(rate)));
    }

    private void open(int number) throws IOException {
        SplittableRandom random = new SplittableRandom(number);
        try (GameApi api = new GameApi(players)) {
            while (wanted.get() > 0) {
                Watched watched = new Watched(api.startAndJoin(GameApi.LINK, random), new ConcurrentLinkedQueue<>());
                games.add(watched);
                while (watched.spectators().size() < PER_GAME && wanted.getAndDecrement() > 0) {
                    watch(watched);
                }
            }
        }
    }

    private void watch(Watched watched) throws IOException {
        Spectator spectator = null;
        try {
            spectator = door.enter(players.server());
            spectator.watch(watched.game());
            watched.spectators().add(spectator);
        } catch (WrongAnswer refusal) {
            if (spectator != null) {
                spectator.close();
            }
            if (!String.valueOf(refusal.getMessage()).contains("\"unavailable\"")) {
                throw refusal;
            }
            limit = "the node refused more";
            wanted.set(0);
        }
    }

    private void deliver(List<Watched> share) throws IOException {
        try (GameApi api = new GameApi(players)) {
            for (Watched watched : share) {
                api.move(watched.game(), Mark.X, 5);
                for (Spectator spectator : watched.spectators()) {
                    spectator.await("\"moves\":[5]");
                }
            }
        }
    }

    private List<Spectator> spectators() {
        return games.stream().flatMap(game -> game.spectators().stream()).toList();
    }

    @Override
    public void close() throws IOException {
        for (Spectator spectator : spectators()) {
            spectator.close();
        }
    }

    private final class Heartbeats implements Client {
        @Override
        public int step() throws IOException {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(250));
            for (Spectator spectator : spectators()) {
                spectator.keepAlive();
            }
            return 0;
        }

        @Override
        public void close() {}
    }
}
