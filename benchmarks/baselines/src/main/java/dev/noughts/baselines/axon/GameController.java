package dev.noughts.baselines.axon;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The two routes of Noughts that a game against classic needs. Tokens and idempotency keys are ignored. */
@Profile("axon")
@RestController
final class GameController {
    private final CommandGateway commands;
    private final BoardProjection boards;

    GameController(CommandGateway commands, BoardProjection boards) {
        this.commands = commands;
        this.boards = boards;
    }

    record Move(int square) {}

    record View(String id, String status, List<Integer> moves) {}

    @PostMapping("/api/v1/games")
    @ResponseStatus(HttpStatus.CREATED)
    View start() {
        String id = UUID.randomUUID().toString();
        commands.sendAndWait(new Game.Start(id));
        return new View(id, "playing", List.of());
    }

    @PostMapping("/api/v1/games/{id}/moves")
    View move(@PathVariable String id, @RequestBody Move move) {
        CompletableFuture<Board> reply = boards.nextTurn(id);
        commands.sendAndWait(new Game.Claim(id, Mark.X, move.square()));
        Board board = reply.orTimeout(30, TimeUnit.SECONDS).join();
        return new View(id, !board.isOver() ? "playing" : board.winner() == null ? "drawn" : "won", board.moves());
    }
}
