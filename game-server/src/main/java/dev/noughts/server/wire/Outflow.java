package dev.noughts.server.wire;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.refusal.Refusal;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An answer that is written with non-blocking I/O, as fast as its client takes it.
 *
 * <p>Only {@link #drain} touches the response, and it never runs twice at once. Tomcat's last callback waits for
 * it: the response is then recycled, and a write that was still failing would mark someone else's request as failed.
 */
public final class Outflow implements WriteListener, AsyncListener {
    private static final Logger LOG = LoggerFactory.getLogger(Outflow.class);
    // Fits the connection's write buffer. Tomcat would take 64 KB more for whatever a full socket left over.
    private static final int BYTES_PER_FLUSH = 2000;
    private static final int BYTES_PER_TURN = 1024 * 1024;
    private static final byte[] NOTHING = {};

    private final Source source;
    private final AtomicBoolean completed = new AtomicBoolean();
    private final Lock writing = new ReentrantLock();
    private final AtomicInteger wakeUps = new AtomicInteger();
    private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> gone = new CompletableFuture<>();
    private volatile @Nullable AsyncContext exchange;
    private volatile @Nullable ServletOutputStream out;
    private volatile boolean dropped;
    private volatile long lastReady = System.nanoTime();
    private byte[] piece = NOTHING;
    private int written;
    private int unflushed;
    private boolean turnUsedUp;

    /** What there is to write. One thread at a time takes from it. */
    public interface Source {
        /** The next bytes; null if there are none for now. */
        byte @Nullable [] next();

        /** Whether there will be no more. Asked after {@link #next} has given none. */
        boolean hasEnded();

        /** The answer ends here, and its client must ask again. */
        default void brokenOff(RuntimeException cause) {
            LOG.error("An answer was broken off", cause);
        }

        /** Nothing will be taken for a while, so whatever can be made again should be let go. */
        default void rest() {}

        /** Runs a turn of writing, on any thread. {@code again}: the last one ended only to let others have theirs. */
        default void schedule(Runnable turn, boolean again) {
            turn.run();
        }
    }

    public Outflow(Source source) {
        this.source = source;
    }

    /** Takes over the response, whose headers must be set. */
    public void open(HttpServletRequest request) throws IOException {
        AsyncContext context = request.startAsync();
        context.setTimeout(0);
        context.addListener(this);
        exchange = context;
        context.getResponse().getOutputStream().setWriteListener(this);
    }

    /** Looks at the source again. */
    public void wake() {
        if (!closed.isDone() && wakeUps.getAndIncrement() == 0) {
            source.schedule(this::takeTurn, false);
        }
    }

    /** Closes now. */
    public void drop() {
        dropped = true;
        wake();
    }

    public long nanosSinceLastReady() {
        return System.nanoTime() - lastReady;
    }

    public void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    /** Later than {@link #whenClosed}: when the server has ended the request too. */
    void whenGone(Runnable action) {
        var unused = gone.thenRun(action);
    }

    /** Lets go of everything. Also for one that was never opened. */
    public void discard() {
        closed.complete(null);
    }

    private void takeTurn() {
        int seen = wakeUps.get();
        turnUsedUp = false;
        drain();
        boolean again = turnUsedUp;
        if (wakeUps.addAndGet(-seen) > 0 && !closed.isDone()) {
            source.schedule(this::takeTurn, again);
        }
    }

    private void drain() {
        ServletOutputStream socket = out;
        writing.lock();
        try {
            if (socket != null && !closed.isDone() && (dropped || writeAll(socket))) {
                close(socket);
            }
        } catch (IOException e) {
            // The client has gone. Tomcat calls onError for that, and completing from here as well would race it.
            discard();
        } catch (RuntimeException e) {
            if (!(e instanceof Refusal || closed.isDone())) {
                source.brokenOff(e);
            }
            complete();
        } finally {
            writing.unlock();
        }
    }

    /** Writes what the socket will take; true if the source has ended and nothing is left. */
    private boolean writeAll(ServletOutputStream socket) throws IOException {
        int turn = 0;
        while (!dropped && !closed.isDone() && socket.isReady()) {
            lastReady = System.nanoTime();
            if (written == piece.length) {
                if (turn >= BYTES_PER_TURN) {
                    turnUsedUp = true;
                    wake();
                    break;
                }
                piece = requireNonNullElse(source.next(), NOTHING);
                written = 0;
            }
            int length = Math.min(piece.length - written, BYTES_PER_FLUSH - unflushed);
            if (length > 0) {
                socket.write(piece, written, length);
                written += length;
                unflushed += length;
                turn += length;
            } else if (unflushed > 0) {
                unflushed = 0;
                socket.flush();
            } else {
                return source.hasEnded();
            }
        }
        source.rest();
        return false;
    }

    private void close(ServletOutputStream socket) {
        if (socket.isReady()) {
            complete();
        } else {
            discard();
            Line.of(requireNonNull(exchange).getRequest()).cut();
        }
    }

    private void complete() {
        AsyncContext context = exchange;
        stopWriting();
        if (context != null && completed.compareAndSet(false, true)) {
            try {
                context.complete();
            } catch (IllegalStateException e) {
                // Tomcat has ended the request itself.
            }
        }
    }

    // Tomcat calls back holding locks of its own, so this wait has a limit.
    private void stopWriting() {
        discard();
        try {
            if (writing.tryLock(5, TimeUnit.SECONDS)) {
                writing.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void onWritePossible() throws IOException {
        if (out == null) {
            out = requireNonNull(exchange).getResponse().getOutputStream();
        }
        wake();
    }

    @Override
    public void onError(Throwable failure) {
        complete();
    }

    @Override
    public void onError(AsyncEvent event) {
        complete();
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        complete();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        stopWriting();
        gone.complete(null);
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
