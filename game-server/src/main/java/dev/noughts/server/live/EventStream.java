package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.work.Failures;
import dev.noughts.query.board.Frame;
import dev.noughts.server.wire.SlowClients;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes one client's server-sent events, in turns that never block and never overlap. A client that lets too many live
 * frames pile up, or takes nothing for too long, is dropped; it can resume.
 */
final class EventStream {
    private static final Duration STUCK = Duration.ofSeconds(30);
    private static final int CHARS_PER_WRITE = 2000;
    private static final int WRITES_PER_TURN = 250;

    private final LiveThreads threads;
    private final JsonMapper json;
    private final Failures failures;
    private final Backlogs.Backlog live;
    private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
    // Above zero while a turn is due or running, and until there is a response to write to.
    private final AtomicInteger wakeUps = new AtomicInteger(1);
    private volatile @Nullable Turns turns;
    private volatile boolean dropped;
    // Due from the start, so that the client sees the headers before the first event.
    private volatile boolean heartbeatDue = true;

    EventStream(LiveThreads threads, Backlogs backlogs, JsonMapper json, Failures failures) {
        this.threads = threads;
        this.json = json;
        this.failures = failures;
        this.live = backlogs.add(this::drop);
        whenClosed(live::close);
    }

    /** Takes a live frame, from before the script begins. It is written after the past. */
    void accept(Frame frame) {
        live.add(frame);
        wake();
    }

    /** Answers the request with the script, or with 204 if that has nothing to say, ever. False if no stream follows. */
    boolean open(Script script, HttpServletRequest request, HttpServletResponse response) {
        Playback playback = new Playback(script, live);
        if (playback.hasEnded()) {
            response.setStatus(HttpServletResponse.SC_NO_CONTENT);
            return false;
        }
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setCharacterEncoding(UTF_8);
        response.setHeader("X-Accel-Buffering", "no");
        if (request.getMethod().equals("HEAD")) {
            return false;
        }
        Request.addCompletionListener(ServletContextRequest.getServletContextRequest(request), failure -> close());
        SlowClients.handOver(request, (wire, exchange) -> {
            turns = new Turns(playback, wire, exchange);
            turns.schedule(false);
        });
        return true;
    }

    void heartbeat() {
        heartbeatDue = true;
        wake();
    }

    void drop() {
        dropped = true;
        wake();
    }

    void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    /** Lets go of everything. Also for one that was never opened. */
    void close() {
        closed.complete(null);
    }

    private void wake() {
        if (wakeUps.getAndIncrement() == 0) {
            requireNonNull(turns).schedule(false);
        }
    }

    private final class Turns {
        private final Playback playback;
        private final Response response;
        private final Callback exchange;
        private final EndPoint connection;
        private final long usualIdleMillis;
        private CompletableFuture<@Nullable Void> written = CompletableFuture.completedFuture(null);

        Turns(Playback playback, Response response, Callback exchange) {
            this.playback = playback;
            this.response = response;
            this.exchange = exchange;
            connection = response.getRequest()
                    .getConnectionMetaData()
                    .getConnection()
                    .getEndPoint();
            usualIdleMillis = connection.getIdleTimeout();
            // Heartbeats keep it from being idle for as long as its client reads.
            connection.setIdleTimeout(STUCK.toMillis());
            response.getRequest().addFailureListener(failure -> drop());
        }

        void schedule(boolean again) {
            if (playback.isInLongPast()) {
                threads.writeLongPast(this::take, again);
            } else {
                threads.pool.execute(this::take);
            }
        }

        private void take() {
            int seen = wakeUps.get();
            boolean usedUp = writeWhatIsDue();
            playback.rest();
            if (written.isCompletedExceptionally() || (written.isDone() && (dropped || playback.hasEnded()))) {
                // Its wake-ups stay above zero, so this turn is the last.
                close();
                connection.setIdleTimeout(usualIdleMillis);
                exchange.completeWith(written);
                return;
            }
            if (dropped && !written.isDone()) {
                // This fails the write that the client is not taking, which brings on the last turn.
                connection.close();
            }
            if (usedUp || wakeUps.addAndGet(-seen) > 0) {
                schedule(usedUp);
            }
        }

        /** True if it stopped only to let other streams have their turn. */
        private boolean writeWhatIsDue() {
            for (int writes = 0; writes < WRITES_PER_TURN; writes++) {
                String text = dropped || !written.isDone() || written.isCompletedExceptionally() ? "" : nextText();
                if (text.isEmpty()) {
                    return false;
                }
                Callback.Completable write = new Callback.Completable(Invocable.InvocationType.NON_BLOCKING);
                response.write(false, ByteBuffer.wrap(text.getBytes(UTF_8)), write);
                written = write;
                if (!write.isDone()) {
                    var unused = write.whenComplete((done, failure) -> wake());
                }
            }
            return true;
        }

        private String nextText() {
            StringBuilder text = new StringBuilder();
            try {
                for (Script.Message next; text.length() < CHARS_PER_WRITE && (next = playback.next()) != null; ) {
                    text.append("id: " + next.id() + "\ndata: " + json.writeValueAsString(next.data()) + "\n\n");
                }
            } catch (RuntimeException e) {
                if (!(e instanceof Refusal)) {
                    failures.happened("streams", e);
                }
                dropped = true;
            }
            if (text.isEmpty() && heartbeatDue) {
                heartbeatDue = false;
                return ":\n\n";
            }
            return text.toString();
        }
    }
}
