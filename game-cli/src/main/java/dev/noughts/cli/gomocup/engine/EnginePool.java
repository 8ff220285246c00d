package dev.noughts.cli.gomocup.engine;

import dev.noughts.cli.gomocup.Coordinates;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.board.Board;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A process for each game, up to a limit. Beyond it, the game that has been idle longest gives its process up, and gets
 * a new one when it next needs one. No more threads than the limit may use it, and each game only from one at a time.
 */
public final class EnginePool implements AutoCloseable {
    private final List<String> command;
    private final int limit;
    private final int megabytes;
    private final BiConsumer<String, String> log;
    private final Map<String, GomocupEngine> idle = new LinkedHashMap<>();
    private final Set<GomocupEngine> running = new HashSet<>();
    private boolean closed;

    /** The log gets a game's name with each line that goes to or comes from its engine. */
    public EnginePool(List<String> command, int limit, int megabytes, BiConsumer<String, String> log) {
        this.command = command;
        this.limit = limit;
        this.megabytes = megabytes;
        this.log = log;
    }

    /**
     * Lends the game's engine, ready for this board. If anything goes wrong, the engine is ended.
     *
     * @param patience how long a new one may take to start
     */
    public <T> T with(String game, Board board, Duration patience, Function<GomocupEngine, T> work) {
        if (board.size().inARow() != Coordinates.IN_A_ROW) {
            throw new EngineFault.Unplayable(
                    "A Gomocup engine plays five in a row, not " + board.size().inARow() + ".");
        }
        GomocupEngine engine = take(game);
        if (engine == null || !engine.canFollow(board)) {
            end(engine);
            engine = launch(game);
        }
        try {
            engine.start(board.rules(), patience);
            T result = work.apply(engine);
            putBack(game, engine);
            return result;
        } catch (RuntimeException e) {
            // With no time to leave, since a clock may be about to run out.
            engine.kill();
            end(engine);
            throw e;
        }
    }

    /** Gives the game an engine that is ready for its board, unless it has one. */
    public void prepare(String game, Board board, Duration patience) {
        var unused = with(game, board, patience, engine -> engine);
    }

    /** Ends the game's engine, if it has one. */
    public void release(String game) {
        end(take(game));
    }

    public synchronized boolean hasRoom() {
        return running.size() < limit;
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    /** Ends them all, also those at work. */
    @Override
    public void close() {
        List<GomocupEngine> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(running);
        }
        all.stream()
                .map(engine -> BackgroundWork.start("engine-end", () -> end(engine)))
                .toList()
                .forEach(BackgroundWork::await);
    }

    private GomocupEngine launch(String game) {
        while (true) {
            GomocupEngine spare;
            synchronized (this) {
                if (closed) {
                    throw new CliError("The bot is stopping.");
                }
                if (hasRoom() || idle.isEmpty()) {
                    var process = new EngineProcess(command, line -> log.accept(game, line));
                    var engine = new GomocupEngine(process, megabytes);
                    running.add(engine);
                    return engine;
                }
                spare = take(idle.keySet().iterator().next());
            }
            end(spare);
        }
    }

    private synchronized @Nullable GomocupEngine take(String game) {
        return idle.remove(game);
    }

    private synchronized void putBack(String game, GomocupEngine engine) {
        idle.put(game, engine);
    }

    private @Nullable Void end(@Nullable GomocupEngine engine) {
        if (engine != null) {
            engine.end();
            synchronized (this) {
                running.remove(engine);
            }
        }
        return null;
    }
}
