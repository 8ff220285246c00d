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

/** A game's events after some point, and its row at that point. It is folded as it is read, since a long game's frames take a megabyte. */
public record Replay(@Nullable GameRow base, List<LogEntry<GameEvent>> entries) {
    /** Refuses a version that a game has not reached. */
    public static void checkReached(int version, int seen) {
        checkReached("game", version, seen);
    }

    /** The same for whatever else has a log. */
    public static void checkReached(String what, int version, int seen) {
        if (seen > version) {
            throw VERSION_CONFLICT.because(
                    "The " + what + " is at version " + version + " and has not reached " + seen + ". Read it again.",
                    Map.of("version", version));
        }
    }

    public int version() {
        return GameRow.versionOf(base) + entries.size();
    }

    public GameState latest() {
        return at(version()).game();
    }

    public GameRow at(int version) {
        GameRow row = base;
        for (LogEntry<GameEvent> entry : entries.subList(0, indexAfter(version))) {
            row = GameRow.evolve(row, entry.event(), entry.version(), entry.position());
        }
        return requireNonNull(row);
    }

    public List<LogEntry<GameEvent>> entriesAfter(int version) {
        return entries.subList(indexAfter(version), entries.size());
    }

    /** Each frame after this version, made into something else when it is asked for. It holds no earlier events. */
    public <T> Iterator<T> framesAfter(int version, Function<Frame, T> convert) {
        AtomicReference<@Nullable GameState> last =
                new AtomicReference<>(version == 0 ? null : at(version).game());
        return List.copyOf(entriesAfter(version)).stream()
                .map(entry -> {
                    GameState game = GameState.evolve(last.get(), entry.event());
                    last.set(game);
                    return convert.apply(new Frame(entry.position(), entry.event(), game));
                })
                .iterator();
    }

    private int indexAfter(int seen) {
        checkReached(version(), seen);
        return seen - GameRow.versionOf(base);
    }
}
