package dev.noughts.server.socket;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * The far end of one socket. A request is in flight until its answer has left, and with too many in flight no more are
 * read. So a client that asks faster than it reads waits for itself.
 */
final class Peer {
    private static final int MOST_IN_FLIGHT = 16;
    private static final int MOST_MISSED_BEATS = 3;
    private static final int TICKS_TO_PROBE = 16;

    final String address;
    final String prefix;
    final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();

    private final CoreSession session;
    private final Sockets sockets;
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicInteger beatsSinceHeard = new AtomicInteger();
    private final AtomicInteger ticksSinceHeard = new AtomicInteger();
    private final AtomicInteger unsentPings = new AtomicInteger();
    private volatile @Nullable CloseStatus closing;
    private volatile boolean probed;
    private int inFlight;
    private boolean paused;

    Peer(String address, String prefix, CoreSession session, Sockets sockets) {
        this.address = address;
        this.prefix = prefix;
        this.session = session;
        this.sockets = sockets;
    }

    /** Counts a request in. False if the socket is closing, so that it gets no answer and must do nothing. */
    synchronized boolean admit() {
        if (closing == null) {
            inFlight++;
        }
        return closing == null;
    }

    /** Asks for the next frame, now or when there is room. */
    void readOn() {
        synchronized (this) {
            paused = inFlight >= MOST_IN_FLIGHT;
            if (paused) {
                return;
            }
        }
        session.demand();
    }

    void answer(byte[] message) {
        var unused = send(OpCode.TEXT, message).whenComplete((sent, failure) -> answered());
    }

    CompletableFuture<?> send(byte kind, byte[] message) {
        int bytes = message.length;
        Callback.Completable sent = new Callback.Completable(Invocable.InvocationType.NON_BLOCKING);
        session.sendFrame(new Frame(kind, ByteBuffer.wrap(message)), sent, false);
        if (!sent.isDone()) {
            hold(bytes);
            var unused = sent.whenComplete((done, failure) -> hold(-bytes));
        }
        return sent;
    }

    long unsentBytes() {
        return unsent.get();
    }

    void heard() {
        beatsSinceHeard.set(0);
        ticksSinceHeard.set(0);
    }

    void wantsProbing(boolean wanted) {
        probed = wanted;
    }

    /** For a peer that wants its silence noticed soon. It may only be asleep, so it is pinged before it is cut off. */
    void probe() {
        int ticks = probed ? ticksSinceHeard.incrementAndGet() : 0;
        if (ticks == TICKS_TO_PROBE) {
            session.sendFrame(new Frame(OpCode.PING), Callback.NOOP, false);
        } else if (ticks == 2 * TICKS_TO_PROBE) {
            cut();
        }
    }

    /** Cuts off a peer that has gone silent, or has stopped reading. */
    void beat() {
        if (Math.max(beatsSinceHeard.getAndIncrement(), unsentPings.getAndIncrement()) >= MOST_MISSED_BEATS) {
            cut();
        } else {
            session.sendFrame(new Frame(OpCode.PING), Callback.from(() -> unsentPings.set(0), failure -> {}), false);
        }
    }

    /** Takes no more requests, and closes once those in flight are answered. */
    void close(int code, String reason) {
        synchronized (this) {
            if (closing != null) {
                return;
            }
            closing = new CloseStatus(code, reason);
            inFlight++;
        }
        answered();
    }

    boolean isClosing() {
        return closing != null || closed.isDone();
    }

    void cut() {
        session.abort();
    }

    private void hold(int bytes) {
        unsent.addAndGet(bytes);
        sockets.hold(bytes);
    }

    private void answered() {
        boolean resume;
        CloseStatus last;
        synchronized (this) {
            last = --inFlight == 0 ? closing : null;
            resume = paused;
            paused = false;
        }
        if (resume) {
            // It could not be heard meanwhile.
            heard();
            readOn();
        }
        if (last != null) {
            session.close(last, Callback.NOOP);
        }
    }
}
