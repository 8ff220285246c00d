package dev.noughts.server.socket;

import dev.noughts.server.limits.HeapRoom;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** This node's open sockets: their heartbeat, the heap that their unsent messages may take, and their end with the node. */
@Component
final class Sockets implements SmartLifecycle {
    /** Each socket has its heartbeat in one of these, so that they do not all come at once. */
    static final int TICKS_PER_BEAT = 40;

    private static final long SECONDS_TO_STOP = 6;

    private final Set<Peer> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicInteger ticks = new AtomicInteger();
    private volatile boolean running;
    private volatile boolean closing;

    Sockets(MeterRegistry metrics) {
        Gauge.builder("noughts.sockets.open", open, Set::size).register(metrics);
    }

    Peer add(String address, String prefix, CoreSession session) {
        Peer peer = new Peer(address, prefix, session, this);
        open.add(peer);
        var unused = peer.closed.thenRun(() -> open.remove(peer));
        if (closing) {
            sendAway(peer);
        }
        return peer;
    }

    /** When too much is unsent, the socket that holds most is cut off. */
    void hold(int bytes) {
        if (unsent.addAndGet(bytes) > HeapRoom.backlogBytes() && bytes > 0) {
            open.stream().max(Comparator.comparingLong(Peer::unsentBytes)).ifPresent(Peer::cut);
        }
    }

    @Scheduled(fixedDelay = 10_000 / TICKS_PER_BEAT)
    void tick() {
        int now = ticks.incrementAndGet();
        open.forEach(Peer::probe);
        open.stream()
                .filter(peer -> Math.floorMod(peer.hashCode(), TICKS_PER_BEAT) == Math.floorMod(now, TICKS_PER_BEAT))
                .forEach(Peer::beat);
    }

    /** Before their subscriptions are dropped, so that they are told the real reason. */
    @Order(0)
    @EventListener(ContextClosedEvent.class)
    void closeAll() {
        closing = true;
        open.forEach(Sockets::sendAway);
    }

    @Override
    public void start() {
        running = true;
    }

    /** Jetty waits for requests under way, but not for those on sockets. */
    @Override
    public void stop() {
        running = false;
        CompletableFuture.allOf(open.stream().map(peer -> peer.closed).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, SECONDS_TO_STOP, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private static void sendAway(Peer peer) {
        peer.close(CloseStatus.SHUTDOWN, "This node is stopping. Connect again.");
    }
}
