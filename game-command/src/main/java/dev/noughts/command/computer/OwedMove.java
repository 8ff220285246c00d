package dev.noughts.command.computer;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import java.time.Instant;

/** The computer must move on this board. The version makes sending it twice harmless. */
record OwedMove(GameId game, int version, Level level, Board board, Instant since) {}
