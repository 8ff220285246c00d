package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.log.work.Failures;
import dev.noughts.query.board.Frame;
import dev.noughts.server.wire.Outflow;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/**
 * One client's server-sent events. It holds none of a long past while its client is not reading, only its place in it.
 * A client that lets too many live frames pile up, or takes nothing for too long, is dropped; it can resume.
 */
final class EventStream implements Outflow.Source {
    private static final long SHORT_PAST_BYTES = 8 * 1024;
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final byte[] HEARTBEAT = ":\n\n".getBytes(UTF_8);

    private final LiveThreads threads;
    private final JsonMapper json;
    private final Failures failures;
    private final Outflow outflow;
    private final Backlogs.Backlog live;
    private @Nullable Script script;
    private Script.@Nullable Page page;
    private volatile boolean inLongPast;
    // Due from the start, so that the client sees the headers before the first event.
    private volatile boolean heartbeatDue = true;

    EventStream(LiveThreads threads, Backlogs backlogs, JsonMapper json, Failures failures) {
        this.failures = failures;
        this.json = json;
        this.threads = threads;
        this.outflow = new Outflow(this);
        this.live = backlogs.add(outflow::drop);
        outflow.whenClosed(live::close);
    }

    /** Takes a live frame, from before the script begins. It is written after the past. */
    void accept(Frame frame) {
        live.add(frame);
        outflow.wake();
    }

    /** Reads the start of the past, which may refuse the request by throwing; false if there is nothing to say, ever. */
    boolean begin(Script toFollow) {
        Script.Page first = toFollow.read();
        script = toFollow;
        boolean isShort = first.last() && first.bytes() <= SHORT_PAST_BYTES;
        page = isShort ? first : null;
        inLongPast = !isShort;
        return !toFollow.hasEnded();
    }

    /** Takes over the response. */
    void open(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setCharacterEncoding(UTF_8.name());
        response.setHeader("X-Accel-Buffering", "no");
        outflow.open(request);
    }

    void heartbeat() {
        if (outflow.nanosSinceLastReady() > STUCK_NANOS) {
            drop();
        } else {
            heartbeatDue = true;
            outflow.wake();
        }
    }

    void drop() {
        outflow.drop();
    }

    void whenClosed(Runnable action) {
        outflow.whenClosed(action);
    }

    void discard() {
        outflow.discard();
    }

    @Override
    public byte @Nullable [] next() {
        Script.Message message = nextOfPast();
        for (Frame frame; message == null && (frame = live.poll()) != null; ) {
            message = requireNonNull(script).live(frame);
        }
        if (message != null) {
            return ("id: " + message.id() + "\ndata: " + json.writeValueAsString(message.data()) + "\n\n")
                    .getBytes(UTF_8);
        }
        if (heartbeatDue) {
            heartbeatDue = false;
            return HEARTBEAT;
        }
        return null;
    }

    @Override
    public boolean hasEnded() {
        return requireNonNull(script).hasEnded();
    }

    @Override
    public void brokenOff(RuntimeException cause) {
        failures.happened("streams", cause);
    }

    @Override
    public void rest() {
        if (inLongPast) {
            page = null;
        }
    }

    @Override
    public void schedule(Runnable turn, boolean again) {
        if (inLongPast) {
            threads.writeLongPast(turn, again);
        } else {
            threads.pool.execute(turn);
        }
    }

    private Script.@Nullable Message nextOfPast() {
        while (page != null || inLongPast) {
            Script.Page current = page == null ? requireNonNull(script).read() : page;
            if (current.messages().hasNext()) {
                page = current;
                return current.messages().next();
            }
            page = null;
            inLongPast = !current.last();
        }
        return null;
    }
}
