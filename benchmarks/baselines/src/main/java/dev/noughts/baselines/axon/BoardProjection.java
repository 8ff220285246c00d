package dev.noughts.baselines.axon;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.jdbc.core.JdbcTemplate;

/** Keeps a row per game, and wakes the request that waits for the computer's reply. */
final class BoardProjection {
    private final JdbcTemplate jdbc;
    private final Map<String, CompletableFuture<Board>> waiting = new ConcurrentHashMap<>();

    BoardProjection(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The board, once it is next the person's turn or the game is over. */
    CompletableFuture<Board> nextTurn(String game) {
        return waiting.computeIfAbsent(game, same -> new CompletableFuture<>());
    }

    @EventHandler
    void on(Game.Started started) {
        jdbc.update("insert into board values (?, '')", started.game());
    }

    @EventHandler
    void on(Game.Claimed claimed, UnitOfWork<?> work) {
        Board board = Game.after(requireNonNull(jdbc.queryForObject(
                "update board set moves = moves || ? where game = ? returning moves",
                String.class,
                claimed.square(),
                claimed.game())));
        if (board.isOver() || board.turn() == Mark.X) {
            work.afterCommit(
                    done -> requireNonNull(waiting.remove(claimed.game())).complete(board));
        }
    }
}
