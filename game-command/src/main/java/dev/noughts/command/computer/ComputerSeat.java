package dev.noughts.command.computer;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.Optional;

/** The saga's state: a game as the computer sees it. */
record ComputerSeat(GameId game, Level level, Mark mark, Board board, int version, Instant updatedAt) {
    static Optional<ComputerSeat> in(GameStarted start) {
        for (Mark mark : Mark.values()) {
            PlayerId player = start.players().of(mark);
            if (player != null && player.isComputer()) {
                Board board = Board.empty(start.rules(), start.first());
                return Level.playedBy(player)
                        .map(level -> new ComputerSeat(start.gameId(), level, mark, board, 1, start.at()));
            }
        }
        return Optional.empty();
    }

    static Optional<ComputerSeat> in(GameState game) {
        return in(game.start())
                .map(seat -> new ComputerSeat(
                        seat.game, seat.level, seat.mark, game.board(), game.version(), game.updatedAt()));
    }

    ComputerSeat after(GameEvent event, Board next) {
        return new ComputerSeat(game, level, mark, next, version + 1, event.at());
    }

    /** Its version makes sending that move twice harmless. */
    boolean owesMove() {
        return board.turn() == mark && !board.isOver();
    }
}
