package dev.noughts.query.board;

import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.log.LogEntry;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game's events after some point, and the game before and after them. Frames are folded as they are read, since a long
 * game's take a megabyte.
 */
public record Replay(@Nullable GameState base, List<LogEntry<GameEvent>> entries, GameState latest) {

    /** Refuses a version that the game has not reached. */
    public static void checkReached(GameState game, int version) {
        if (version > game.version()) {
            throw VERSION_CONFLICT.because(
                    "The game is at version " + game.version() + " and has not reached " + version + ". Read it again.",
                    Map.of("version", game.version()));
        }
    }

    public GameState at(int version) {
        return requireNonNull(fold(base, entries.subList(0, indexAfter(version))));
    }

    public List<LogEntry<GameEvent>> entriesAfter(int version) {
        return entries.subList(indexAfter(version), entries.size());
    }

    /** Each frame after this version, made into something else when it is asked for. It holds no earlier events. */
    public <T> Iterator<T> framesAfter(int version, Function<Frame, T> convert) {
        AtomicReference<@Nullable GameState> last = new AtomicReference<>(version == 0 ? null : at(version));
        return List.copyOf(entriesAfter(version)).stream()
                .map(entry -> {
                    GameState game = GameState.evolve(last.get(), entry.event());
                    last.set(game);
                    return convert.apply(new Frame(entry.position(), entry.event(), game));
                })
                .iterator();
    }

    private int indexAfter(int version) {
        checkReached(latest, version);
        return version - (base == null ? 0 : base.version());
    }

    static @Nullable GameState fold(@Nullable GameState from, List<LogEntry<GameEvent>> entries) {
        GameState game = from;
        for (LogEntry<GameEvent> entry : entries) {
            game = GameState.evolve(game, entry.event());
        }
        return game;
    }
}
