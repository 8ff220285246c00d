package dev.noughts.command.limit;

import static dev.noughts.kernel.refusal.RefusalCode.TOO_MANY_GAMES;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import org.axonframework.messaging.InterceptorChain;

/**
 * Caps something that each player has. Counting every time would be slow, so a node counts once, hands out a share of
 * the room that is left, and counts again when that share is used up.
 */
public final class Quota {
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);

    private final int most;
    private final int largestShare;
    private final ToIntBiFunction<PlayerId, Duration> counter;
    private final LoadingCache<PlayerId, Share> shares =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(player -> new Share());

    /** The counter is told how long it may wait for the latest events. */
    public Quota(int most, int largestShare, ToIntBiFunction<PlayerId, Duration> counter) {
        this.most = most;
        this.largestShare = largestShare;
        this.counter = counter;
    }

    public Object admit(PlayerId player, String whenFull, InterceptorChain command) throws Exception {
        Share share = shares.get(player);
        while (!share.tryTake()) {
            int settled = share.settled();
            if (!share.renew(settled + most - count(player, share, settled), largestShare)
                    && !share.deservesRecount(settled)) {
                throw TOO_MANY_GAMES.because(whenFull);
            }
        }
        try {
            return command.proceed();
        } finally {
            share.settle();
        }
    }

    /** Always in the same order, so that two commands never hold one last place each and wait for the other's. */
    Object admitAll(List<PlayerId> players, Function<PlayerId, String> whenFull, InterceptorChain command)
            throws Exception {
        InterceptorChain chain = command;
        for (PlayerId player :
                players.stream().sorted(Comparator.comparing(PlayerId::value)).toList()) {
            InterceptorChain rest = chain;
            chain = () -> admit(player, whenFull.apply(player), rest);
        }
        return chain.proceed();
    }

    // The count may lag by all that was admitted since it was last waited for, which matters only near the limit.
    private int count(PlayerId player, Share share, int settled) {
        int lagging = counter.applyAsInt(player, Duration.ZERO);
        if (lagging + settled - share.settledAtWait <= most / 2) {
            return lagging;
        }
        int latest = counter.applyAsInt(player, TIME_TO_CATCH_UP);
        share.settledAtWait = settled;
        return latest;
    }

    /** Counts a player's admissions. Those that had not settled when their games were counted are assumed to add one. */
    private static final class Share {
        private final Phaser settlings = new Phaser(1);
        private volatile int settledAtWait;
        private int admitted;
        private int allowed;

        synchronized boolean tryTake() {
            if (admitted >= allowed) {
                return false;
            }
            admitted++;
            return true;
        }

        synchronized boolean renew(int mostAdmissions, int largest) {
            allowed = Math.max(allowed, Math.min(mostAdmissions, admitted + largest));
            return admitted < allowed;
        }

        synchronized void settle() {
            settlings.arrive();
        }

        int settled() {
            return settlings.getPhase();
        }

        /** One that was under way may be in the count already, or may fail. So nobody is refused for it before it settles. */
        boolean deservesRecount(int settledAtCount) throws InterruptedException {
            synchronized (this) {
                if (admitted == settledAtCount) {
                    return false;
                }
            }
            try {
                settlings.awaitAdvanceInterruptibly(settledAtCount, TIME_TO_CATCH_UP.toSeconds(), TimeUnit.SECONDS);
                return true;
            } catch (TimeoutException stuck) {
                return false;
            }
        }
    }
}
