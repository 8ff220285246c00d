package dev.noughts.load.sections;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.noughts.kernel.board.Mark;
import dev.noughts.load.drive.Load;
import dev.noughts.load.drive.Together;
import dev.noughts.load.games.GameApi;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.wire.Http;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** How many spectators a 512 MB heap holds. A stream counts if, after a round at peak load, it still delivers a move. */
final class Streams {
    private static final int PER_GAME = 10;
    private static final int THREADS = 8;
    private static final int FILES_FOR_THE_REST = 400;

    private record Watched(GameApi.Game game, List<Http> spectators) {}

    private final Players players;
    private final AtomicLong wanted;
    private final Queue<Watched> games = new ConcurrentLinkedQueue<>();
    private final AtomicReference<String> limit = new AtomicReference<>("all that were tried");

    private Streams(Players players, long wanted) {
        this.players = players;
        this.wanted = new AtomicLong(wanted);
    }

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        long files = ManagementFactory.getPlatformMXBean(UnixOperatingSystemMXBean.class)
                        .getMaxFileDescriptorCount()
                - FILES_FOR_THE_REST;
        try (Noughts node = bench.systems.noughtsWithHeap(
                "streams", bench.systems.postgres().fresh("streams"), "512m")) {
            Streams streams = new Streams(Players.register(node.address()), Math.min(files, bench.settings.streams));
            if (files < bench.settings.streams) {
                streams.limit.set("all that the limit on open files allows");
            }
            try {
                return streams.measure(bench.settings.round());
            } finally {
                streams.closeAll();
            }
        }
    }

    private List<Row> measure(Duration round) throws IOException, InterruptedException {
        Progress.say("Opening up to " + wanted + " streams");
        Together.run(THREADS, this::open);
        int open = games.stream().mapToInt(game -> game.spectators().size()).sum();
        Progress.say("Playing with " + open + " streams open");
        double rate = Load.peak(players.betweenPeople(), round);
        List<Watched> all = List.copyOf(games);
        Together.run(
                THREADS,
                number -> deliver(all.subList(all.size() * number / THREADS, all.size() * (number + 1) / THREADS)));
        return List.of(
                new Row("open streams on a 512 MB heap (" + limit + ")", Series.of(open)),
                new Row("moves/s between people meanwhile, with no warm-up", Series.of(rate)));
    }

    private void open(int number) throws IOException {
        SplittableRandom random = new SplittableRandom(number);
        try (GameApi api = new GameApi(players)) {
            while (wanted.get() > 0) {
                Watched watched = new Watched(api.startAndJoin(GameApi.LINK, random), new ArrayList<>());
                games.add(watched);
                while (watched.spectators().size() < PER_GAME && wanted.getAndDecrement() > 0) {
                    watch(watched);
                }
            }
        }
    }

    private void watch(Watched watched) throws IOException {
        Http spectator = new Http(players.server());
        try {
            spectator.subscribe(watched.game().path() + "/stream");
            watched.spectators().add(spectator);
        } catch (WrongAnswer refusal) {
            spectator.close();
            if (!String.valueOf(refusal.getMessage()).contains("\"unavailable\"")) {
                throw refusal;
            }
            limit.set("the node refused more");
            wanted.set(0);
        }
    }

    private void deliver(List<Watched> share) throws IOException {
        try (GameApi api = new GameApi(players)) {
            for (Watched watched : share) {
                api.move(watched.game(), Mark.X, 5);
                for (Http spectator : watched.spectators()) {
                    spectator.awaitInStream("\"moves\":[5]");
                }
            }
        }
    }

    private void closeAll() throws IOException {
        for (Watched watched : games) {
            for (Http spectator : watched.spectators()) {
                spectator.close();
            }
        }
    }
}
