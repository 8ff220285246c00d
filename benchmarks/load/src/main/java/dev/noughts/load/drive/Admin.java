package dev.noughts.load.drive;

import dev.noughts.load.wire.Http;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** The operator's view of a Noughts node. */
public record Admin(URI server, String token) {
    private static final long POLL_MILLIS = 100;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Moves a second, and the furthest that the views, the saga or the clocks fell behind meanwhile. */
    public record Watched(double rate, double millisBehind) {}

    public JsonNode status() throws IOException {
        try (Http http = new Http(server)) {
            return status(http);
        }
    }

    public void startRebuild() throws IOException {
        try (Http http = new Http(server)) {
            http.post("/api/v1/admin/rebuild", Http.bearer(token), "").expect(202);
        }
    }

    /** Runs at peak load, then lets the followers catch up, so that their work is not left to whatever comes next. */
    public Watched peak(Client.Factory factory, Duration time) throws IOException, InterruptedException {
        try (Watch watch = watch()) {
            double rate = Load.peak(factory, time);
            watch.awaitCaughtUp();
            return new Watched(rate, watch.takeWorst());
        }
    }

    public Watch watch() throws IOException {
        return new Watch(this);
    }

    private JsonNode status(Http http) throws IOException {
        return http.get("/api/v1/admin/status", Http.bearer(token)).expect(200).json();
    }

    /** Reads the status ten times a second. */
    public static final class Watch implements AutoCloseable {
        private final Backlog backlog = new Backlog();
        private final AtomicLong worstMillis = new AtomicLong();
        private final Admin admin;
        private final Http http;
        private final Load polling;

        private Watch(Admin admin) throws IOException {
            this.admin = admin;
            http = new Http(admin.server);
            read();
            polling = new Load(number -> new Poller(), 1);
        }

        /** The worst lag since this was last asked, in milliseconds. */
        public double takeWorst() {
            return (double) worstMillis.getAndSet(0);
        }

        public void awaitCaughtUp() throws IOException, InterruptedException {
            long end = System.nanoTime() + PATIENCE.toNanos();
            while (!read()) {
                if (System.nanoTime() > end) {
                    throw new WrongAnswer(
                            "the followers to catch up", admin.status().toString());
                }
                Thread.sleep(POLL_MILLIS);
            }
        }

        private synchronized boolean read() throws IOException {
            JsonNode status = admin.status(http);
            long head = status.required("head").asLong();
            long slowest = status.required("projections")
                    .valueStream()
                    .mapToLong(follower -> follower.required("position").asLong())
                    .min()
                    .orElseThrow();
            worstMillis.accumulateAndGet(
                    backlog.behind(System.nanoTime(), head, slowest).toMillis(), Math::max);
            return slowest >= head;
        }

        @Override
        public void close() throws IOException {
            try (http) {
                polling.close();
            }
        }

        private final class Poller implements Client {
            @Override
            public int step() throws IOException {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
                read();
                return 0;
            }

            @Override
            public void close() {}
        }
    }
}
