package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.TOO_MANY_GAMES;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * Caps a player's unfinished games. Counting for every new game would be slow, so a node counts once, hands out a
 * share of the room that is left, and counts again when that share is used up.
 */
@Component
public final class GameLimit {
    private static final int MOST_UNFINISHED = 1000;
    private static final int LARGEST_SHARE = 100;
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);

    private final OpenGames openGames;
    private final LoadingCache<PlayerId, Share> shares =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(player -> new Share());

    GameLimit(OpenGames openGames) {
        this.openGames = openGames;
    }

    /** Runs an action that may give the player another game, unless they have too many. */
    public Outcome admit(PlayerId player, Supplier<Outcome> action) {
        Share share = shares.get(player);
        if (!share.tryTake()) {
            long settled = share.settled.get();
            if (!share.renewAndTake(settled + MOST_UNFINISHED - unfinished(player))) {
                throw TOO_MANY_GAMES.because("You have " + MOST_UNFINISHED
                        + " unfinished games, which is the limit. Finish, resign or abort some first.");
            }
        }
        try {
            return action.get();
        } finally {
            share.settled.incrementAndGet();
        }
    }

    // The count lags the log a little, which matters only near the limit.
    private int unfinished(PlayerId player) {
        int lagging = openGames.count(player, Duration.ZERO);
        return lagging > MOST_UNFINISHED / 2 ? openGames.count(player, TIME_TO_CATCH_UP) : lagging;
    }

    /** Counts a player's admissions. Those that had not settled when their games were counted are assumed to add one. */
    private static final class Share {
        final AtomicLong settled = new AtomicLong();
        private long admitted;
        private long allowed;

        synchronized boolean tryTake() {
            if (admitted >= allowed) {
                return false;
            }
            admitted++;
            return true;
        }

        synchronized boolean renewAndTake(long mostAdmissions) {
            allowed = Math.max(allowed, Math.min(mostAdmissions, admitted + LARGEST_SHARE));
            return tryTake();
        }
    }
}
