package dev.noughts.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/**
 * One client's server-sent events, written with non-blocking I/O. Messages wait unrendered until the socket can take
 * them, and a client that lets too many pile up, or takes none for too long, is dropped; it can resume from its last id.
 *
 * <p>Only {@link #drain} touches the response, and it never runs twice at once. Tomcat's last callback waits for
 * it: the response is then recycled, and a write that was still failing would mark someone else's request as failed.
 */
final class EventStream implements WriteListener, AsyncListener {
    private static final int MOST_WAITING = 5000;
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final byte[] HEARTBEAT = ":\n\n".getBytes(UTF_8);

    private final Executor threads;
    private final Queue<Supplier<byte[]>> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean completed = new AtomicBoolean();
    private final Lock writing = new ReentrantLock();
    private final AtomicInteger wakeUps = new AtomicInteger();
    private final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
    private volatile @Nullable AsyncContext exchange;
    private volatile @Nullable ServletOutputStream out;
    private volatile boolean ending;
    private volatile boolean dropped;
    private volatile long lastReady = System.nanoTime();
    private volatile Iterator<Message> past = Collections.emptyIterator();
    private boolean unflushed;

    /** One event, whose JSON is made only when the socket can take it. */
    record Message(long id, Supplier<String> json) {
        byte[] bytes() {
            return ("id: " + id + "\ndata: " + json.get() + "\n\n").getBytes(UTF_8);
        }
    }

    EventStream(Executor threads) {
        this.threads = threads;
        // Something to write at once, so that the client sees the headers before the first event.
        waiting.add(() -> HEARTBEAT);
    }

    /** Takes over the response. Messages can be sent before this. */
    void open(HttpServletRequest request) throws IOException {
        AsyncContext context = request.startAsync();
        context.setTimeout(0);
        context.addListener(this);
        HttpServletResponse response = (HttpServletResponse) context.getResponse();
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setCharacterEncoding(UTF_8.name());
        response.setHeader("X-Accel-Buffering", "no");
        exchange = context;
        response.getOutputStream().setWriteListener(this);
    }

    /** What happened before the client came. It goes first, and may be of any length. */
    void beginWith(Iterator<Message> messages) {
        past = messages;
    }

    void send(Message message) {
        enqueue(message::bytes);
    }

    void heartbeat() {
        if (waiting.isEmpty()) {
            lastReady = System.nanoTime();
            enqueue(() -> HEARTBEAT);
        } else if (System.nanoTime() - lastReady > STUCK_NANOS) {
            drop();
        }
    }

    /** Closes once everything has been written. */
    void end() {
        ending = true;
        wake();
    }

    /** Closes now. */
    void drop() {
        dropped = true;
        wake();
    }

    void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    /** Lets go of everything. Also for a stream that was never opened. */
    void discard() {
        closed.complete(null);
        waiting.clear();
    }

    private void enqueue(Supplier<byte[]> message) {
        if (!waiting.offer(message)) {
            dropped = true;
        }
        wake();
    }

    private void wake() {
        if (!closed.isDone() && wakeUps.getAndIncrement() == 0) {
            threads.execute(() -> {
                for (int seen = wakeUps.get(); seen > 0; seen = wakeUps.addAndGet(-seen)) {
                    drain();
                }
            });
        }
    }

    private void drain() {
        ServletOutputStream socket = out;
        writing.lock();
        try {
            if (socket != null && !closed.isDone() && (dropped || writeAll(socket))) {
                complete();
            }
        } catch (IOException e) {
            // The client has gone. Tomcat calls onError for that, and completing from here as well would race it.
            discard();
        } catch (RuntimeException e) {
            // The database is away and a name cannot be looked up. The client resumes.
            complete();
        } finally {
            writing.unlock();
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

    /** Writes what the socket will take; true if the stream has ended and nothing is left. */
    private boolean writeAll(ServletOutputStream socket) throws IOException {
        while (!dropped && !closed.isDone() && socket.isReady()) {
            lastReady = System.nanoTime();
            boolean last = ending;
            Supplier<byte[]> message = past.hasNext() ? past.next()::bytes : waiting.poll();
            if (message != null) {
                socket.write(message.get());
                unflushed = true;
            } else if (unflushed) {
                past = Collections.emptyIterator();
                unflushed = false;
                socket.flush();
            } else {
                return last;
            }
        }
        return false;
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
    }

    @Override
    public void onStartAsync(AsyncEvent event) {}
}
