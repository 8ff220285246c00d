package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.TOO_MANY_GAMES;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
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
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(1);

    private final OpenGames openGames;
    private final LoadingCache<PlayerId, Share> shares =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(player -> new Share());

    GameLimit(OpenGames openGames) {
        this.openGames = openGames;
    }

    /** Runs an action that may give the player another game, unless they have too many. */
    public Outcome admit(PlayerId player, Supplier<Outcome> action) {
        Share share = shares.get(player);
        share.take(player);
        try {
            return action.get();
        } finally {
            share.underWay.decrementAndGet();
        }
    }

    private final class Share {
        private final AtomicInteger underWay = new AtomicInteger();
        private int left;

        void take(PlayerId player) {
            if (tryTake(0)) {
                return;
            }
            int pending = underWay.get();
            int unfinished = openGames.count(player, Duration.ZERO);
            // The count lags the log a little, which matters only near the limit.
            if (unfinished > MOST_UNFINISHED / 2) {
                unfinished = openGames.count(player, TIME_TO_CATCH_UP);
            }
            if (!tryTake(Math.min(LARGEST_SHARE, MOST_UNFINISHED - unfinished - pending))) {
                throw TOO_MANY_GAMES.because("You have " + MOST_UNFINISHED
                        + " unfinished games, which is the limit. Finish, resign or abort some first.");
            }
        }

        private synchronized boolean tryTake(int room) {
            left = Math.max(left, room);
            if (left <= 0) {
                return false;
            }
            left--;
            underWay.incrementAndGet();
            return true;
        }
    }
}
