package dev.noughts.query.games;

import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's log, and the game at its end. Frames are folded as they are read, since a long game's take a megabyte. */
public record Replay(List<LogEntry<GameEvent>> entries, GameState latest) {

    public static Replay of(EventLog<GameEvent> log, GameId id) {
        List<LogEntry<GameEvent>> entries = log.stream(id.value(), 0);
        return new Replay(entries, fold(entries).orElseThrow(id::notFound));
    }

    /** Refuses a version that the game has not reached. */
    public static void checkReached(GameState game, int version) {
        if (version > game.version()) {
            throw VERSION_CONFLICT.because(
                    "The game is at version " + game.version() + " and has not reached " + version + ". Read it again.",
                    Map.of("version", game.version()));
        }
    }

    public GameState at(int version) {
        checkReached(latest, version);
        return fold(entries.subList(0, version)).orElseThrow();
    }

    public List<LogEntry<GameEvent>> entriesAfter(int version) {
        checkReached(latest, version);
        return entries.subList(version, entries.size());
    }

    /** Each frame after this version, made into something else when it is asked for. It holds no earlier events. */
    public <T> Iterator<T> framesAfter(int version, Function<Frame, T> convert) {
        Iterator<LogEntry<GameEvent>> rest = List.copyOf(entriesAfter(version)).iterator();
        return frames(version == 0 ? null : at(version), rest, convert);
    }

    private static <T> Iterator<T> frames(
            @Nullable GameState from, Iterator<LogEntry<GameEvent>> rest, Function<Frame, T> convert) {
        return new Iterator<>() {
            private @Nullable GameState game = from;

            @Override
            public boolean hasNext() {
                return rest.hasNext();
            }

            @Override
            public T next() {
                LogEntry<GameEvent> entry = rest.next();
                game = GameState.evolve(game, entry.event());
                return convert.apply(new Frame(entry.position(), entry.event(), game));
            }
        };
    }

    private static Optional<GameState> fold(List<LogEntry<GameEvent>> entries) {
        return GameState.of(entries.stream().map(LogEntry::event).toList());
    }
}
