package dev.noughts.server.socket;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.players.Presence;
import dev.noughts.server.security.Bearer;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.TokenWatch;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.jspecify.annotations.Nullable;

/** What one socket remembers: who has signed in, what it subscribes to, and the order of its requests. */
final class Conversation {
    // Noticing takes up to a second more.
    private static final Executor AFTER_TIME_TO_RENEW =
            CompletableFuture.delayedExecutor(2500, TimeUnit.MILLISECONDS, Runnable::run);
    private static final String FOLLOW = "follow";

    final Peer peer;

    private final Map<GameId, CompletableFuture<?>> lastRequests = new ConcurrentHashMap<>(2);
    private final Map<Object, Pushes> subscriptions = new ConcurrentHashMap<>(2);
    // Only saves pushes, so games may displace each other.
    private final AtomicReferenceArray<@Nullable Answered> answered = new AtomicReferenceArray<>(16);
    private volatile @Nullable SignIn signIn;
    private volatile boolean awaitsHello;

    private record SignIn(Bearer bearer, Runnable endWatch, Runnable leave) {
        void end() {
            endWatch.run();
            leave.run();
        }
    }

    private record Answered(GameId game, int version) {}

    Conversation(Peer peer) {
        this.peer = peer;
        var unused = peer.closed.thenRun(this::end);
    }

    Optional<Bearer> bearer() {
        return Optional.ofNullable(awaitsHello ? null : signIn).map(SignIn::bearer);
    }

    Optional<Caller> caller() {
        return bearer().filter(Caller.class::isInstance).map(Caller.class::cast);
    }

    /**
     * From a hello until one succeeds, the socket acts for nobody. Else the requests behind a failed one would be the
     * earlier player's. The earlier token is still watched, for the sake of what was opened with it.
     */
    void awaitHello() {
        awaitsHello = true;
    }

    void signIn(Bearer bearer, TokenWatch tokens, Presence presence) {
        SignIn earlier = signIn;
        signIn = new SignIn(
                bearer,
                tokens.whenLapsed(bearer, () -> closeUnlessRenewed(bearer)),
                bearer instanceof Caller caller ? presence.enter(caller.id()) : () -> {});
        awaitsHello = false;
        if (earlier != null) {
            earlier.end();
            if (!(earlier.bearer() instanceof Caller was
                    && bearer instanceof Caller is
                    && was.id().equals(is.id()))) {
                unsubscribe(null);
            }
        }
        endIfClosed();
    }

    /** Runs the work after this socket's earlier requests for the same game. */
    CompletableFuture<?> inTurn(@Nullable GameId game, Runnable work, Executor threads) {
        if (game == null) {
            return CompletableFuture.runAsync(work, threads);
        }
        CompletableFuture<?> done = lastRequests.compute(
                game,
                (same, last) -> last == null
                        ? CompletableFuture.runAsync(work, threads)
                        : last.whenCompleteAsync((nothing, failure) -> work.run(), threads));
        return done.whenComplete((nothing, failure) -> lastRequests.remove(game, done));
    }

    /** To a game, or with none to the player's games. It replaces an earlier one. */
    void subscribe(@Nullable GameId game, Pushes pushes) {
        unsubscribe(game);
        subscriptions.put(game == null ? FOLLOW : game, pushes);
        endIfClosed();
    }

    void unsubscribe(@Nullable GameId game) {
        Optional.ofNullable(subscriptions.remove(game == null ? FOLLOW : game)).ifPresent(Pushes::cancel);
    }

    void answeredWith(GameState game) {
        answered.set(slot(game), new Answered(game.id(), game.version()));
    }

    boolean wasAnsweredWith(GameState game) {
        return new Answered(game.id(), game.version()).equals(answered.get(slot(game)));
    }

    private int slot(GameState game) {
        return Math.floorMod(game.id().hashCode(), answered.length());
    }

    private void closeUnlessRenewed(Bearer lapsed) {
        AFTER_TIME_TO_RENEW.execute(() -> {
            if (requireNonNull(signIn).bearer().equals(lapsed)) {
                peer.close(CloseStatus.POLICY_VIOLATION, "The token has stopped working.");
            }
        });
    }

    // A request can finish after its socket has closed.
    private void endIfClosed() {
        if (peer.closed.isDone()) {
            end();
        }
    }

    private void end() {
        Optional.ofNullable(signIn).ifPresent(SignIn::end);
        subscriptions.values().forEach(Pushes::drop);
    }
}
