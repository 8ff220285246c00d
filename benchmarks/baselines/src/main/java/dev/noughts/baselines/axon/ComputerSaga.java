package dev.noughts.baselines.axon;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.computer.Classic;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.modelling.saga.EndSaga;
import org.axonframework.modelling.saga.SagaEventHandler;
import org.axonframework.modelling.saga.StartSaga;

/** Answers each of the person's moves. */
public final class ComputerSaga {
    @JsonProperty
    private String moves = "";

    @StartSaga
    @SagaEventHandler(associationProperty = "game")
    void on(Game.Started started) {}

    @SagaEventHandler(associationProperty = "game")
    void on(Game.Claimed claimed, CommandGateway commands) {
        moves += claimed.square();
        Board board = Game.after(moves);
        if (claimed.mark() == Mark.X && !board.isOver()) {
            commands.sendAndWait(new Game.Claim(claimed.game(), Mark.O, Classic.move(board)));
        }
    }

    @EndSaga
    @SagaEventHandler(associationProperty = "game")
    void on(Game.Ended ended) {}
}
