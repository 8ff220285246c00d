package dev.noughts.server.socket;

import static java.util.Objects.requireNonNull;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.request.BodyReader;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** Collects one socket's frames into messages, which are held to the size, the time and the room of a body. */
final class Inbox implements FrameHandler {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final int FRAMES_PER_TURN = 32;

    private final Function<CoreSession, Peer> opening;
    private final Answers answers;
    private final Executor elsewhere;
    private final TransitRoom.Place place;
    private final Runnable leave;
    private @Nullable Conversation conversation;
    // Null between messages, and for the rest of one that has been refused.
    private @Nullable ByteArrayOutputStream kept;
    private boolean isText;
    private int frames;

    Inbox(
            Function<CoreSession, Peer> opening,
            Answers answers,
            Executor elsewhere,
            TransitRoom.Place place,
            Runnable leave) {
        this.answers = answers;
        this.elsewhere = elsewhere;
        this.opening = opening;
        this.place = place;
        this.leave = leave;
    }

    @Override
    public void onOpen(CoreSession session, Callback opened) {
        conversation = new Conversation(opening.apply(session));
        opened.succeeded();
        peer().readOn();
    }

    @Override
    public void onFrame(Frame frame, Callback consumed) {
        Peer peer = peer();
        peer.heard();
        CompletableFuture<?> ready = switch (frame.getOpCode()) {
            case OpCode.PING -> peer.send(OpCode.PONG, BufferUtil.toArray(frame.getPayload()));
            case OpCode.TEXT, OpCode.BINARY, OpCode.CONTINUATION -> collect(frame);
            default -> Answers.DONE;
        };
        consumed.succeeded();
        // All sockets are read by one thread, which a client that never pauses must not keep.
        var unused = ++frames % FRAMES_PER_TURN == 0
                ? ready.thenRunAsync(peer::readOn, elsewhere)
                : ready.thenRun(peer::readOn);
    }

    /** Jetty then closes the socket, with a code that says why. Only a client's fault or the network's gets here. */
    @Override
    public void onError(Throwable cause, Callback noted) {
        noted.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback noted) {
        place.leave();
        leave.run();
        if (conversation != null) {
            peer().closed.complete(null);
        }
        noted.succeeded();
    }

    private CompletableFuture<?> collect(Frame frame) {
        if (frame.getOpCode() != OpCode.CONTINUATION) {
            isText = frame.getOpCode() == OpCode.TEXT;
            kept = new ByteArrayOutputStream(0);
            // Jetty also passes on the part of a frame that has come, as a fragment.
            if (!frame.isFin()) {
                place.waitForClient(2 * BodyReader.MOST_BYTES, TIME_LIMIT, this::giveUp);
            }
        } else if (frame.isFin()) {
            place.leave();
        }
        ByteArrayOutputStream message = kept;
        if (message == null) {
            return Answers.DONE;
        }
        message.writeBytes(BufferUtil.toArray(frame.getPayload()));
        if (!frame.isFin() && message.size() <= BodyReader.MOST_BYTES) {
            return Answers.DONE;
        }
        kept = null;
        return answers.give(message.toByteArray(), isText, requireNonNull(conversation));
    }

    private void giveUp(TransitRoom.Eviction why) {
        peer().close(
                        CloseStatus.TRY_AGAIN_LATER,
                        why == TransitRoom.Eviction.TOO_SLOW
                                ? "A message did not arrive whole within " + TIME_LIMIT.toSeconds() + " s."
                                : "Too many messages are arriving slowly.");
        // Its room is taken back, so it cannot be given time to read that.
        peer().cut();
    }

    private Peer peer() {
        return requireNonNull(conversation).peer;
    }
}
