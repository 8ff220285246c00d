package dev.noughts.command.computer;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.rules.Moves;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * The saga's state: a game as the computer sees it.
 *
 * @param levels the side that it plays, or both sides, X first
 */
record ComputerSeat(GameId game, Map<Mark, Level> levels, Board board, int version, Instant updatedAt) {

    static Optional<ComputerSeat> in(GameStarted start) {
        return in(GameState.evolve(null, start));
    }

    /** It begins after the opening, whose moves are in the log by the time that anyone reads the start. */
    static Optional<ComputerSeat> in(GameState stored) {
        GameState game = stored;
        for (GameEvent move : Moves.opening(stored)) {
            game = game.after(move);
        }
        Map<Mark, Level> levels = new EnumMap<>(Mark.class);
        for (Mark mark : Mark.values()) {
            Optional.ofNullable(game.players().of(mark))
                    .flatMap(Level::playedBy)
                    .ifPresent(level -> levels.put(mark, level));
        }
        return levels.isEmpty()
                ? Optional.empty()
                : Optional.of(new ComputerSeat(game.id(), levels, game.board(), game.version(), game.updatedAt()));
    }

    ComputerSeat after(GameEvent event, Board next) {
        return new ComputerSeat(game, levels, next, version + 1, event.at());
    }

    /** Its version makes sending that move twice harmless. */
    boolean owesMove() {
        return levels.containsKey(board.turn()) && !board.isOver();
    }

    boolean playsBothSides() {
        return levels.size() == 2;
    }

    /** The level that owes the move. */
    Level level() {
        return requireNonNull(levels.get(board.turn()));
    }
}
