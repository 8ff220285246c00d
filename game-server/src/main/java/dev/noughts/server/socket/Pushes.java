package dev.noughts.server.socket;

import dev.noughts.server.live.Script;
import dev.noughts.server.live.Subscription;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** A subscription's way out through a socket. If it is dropped the socket closes, so that no gap goes unnoticed. */
final class Pushes implements Subscription.Outlet {
    private final Subscription subscription;
    private final Peer peer;
    private final Function<Script.Message, byte[]> render;
    private volatile boolean cancelled;

    Pushes(Subscription subscription, Peer peer, Function<Script.Message, byte[]> render) {
        this.subscription = subscription;
        this.peer = peer;
        this.render = render;
    }

    void start() {
        subscription.playTo(this);
    }

    /** Nothing is pushed after this returns. */
    synchronized void cancel() {
        cancelled = true;
        drop();
    }

    void drop() {
        subscription.drop();
    }

    @Override
    public @Nullable CompletableFuture<?> write(Supplier<Script.@Nullable Message> messages) {
        Script.Message next = peer.isClosing() ? null : messages.get();
        return next == null ? null : send(render.apply(next));
    }

    @Override
    public void cut() {
        if (!cancelled) {
            peer.close(CloseStatus.TRY_AGAIN_LATER, "The pushes were interrupted. Connect again, and resume them.");
        }
    }

    @Override
    public void end(CompletableFuture<?> lastWrite) {
        cut();
    }

    private synchronized @Nullable CompletableFuture<?> send(byte[] message) {
        return cancelled ? null : peer.send(OpCode.TEXT, message);
    }
}
