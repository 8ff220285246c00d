package dev.noughts.query.games;

import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game's frames, from its first. */
public record Replay(List<Frame> frames) {
    public static Replay of(EventLog<GameEvent> log, GameId id) {
        List<Frame> frames = new ArrayList<>();
        GameState game = null;
        for (LogEntry<GameEvent> entry : log.stream(id.value(), 0)) {
            game = GameState.evolve(game, entry.event());
            frames.add(new Frame(entry.position(), entry.event(), game));
        }
        if (frames.isEmpty()) {
            throw id.notFound();
        }
        return new Replay(frames);
    }

    /** Refuses a version that the game has not reached. */
    public static void checkReached(GameState game, int version) {
        if (version > game.version()) {
            throw VERSION_CONFLICT.because(
                    "The game is at version " + game.version() + " and has not reached " + version + ". Read it again.",
                    Map.of("version", game.version()));
        }
    }

    public GameState latest() {
        return frames.get(frames.size() - 1).game();
    }

    public GameState at(int version) {
        checkReached(latest(), version);
        return frames.get(version - 1).game();
    }

    public List<Frame> after(int version) {
        checkReached(latest(), version);
        return frames.subList(version, frames.size());
    }
}
