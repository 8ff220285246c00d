package dev.noughts.baselines.axon;

import static org.axonframework.modelling.command.AggregateLifecycle.apply;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.TargetAggregateIdentifier;
import org.jspecify.annotations.Nullable;

/** The aggregate, with its commands and events. The person is X. */
public final class Game {
    @AggregateIdentifier
    @Nullable
    String id;

    private Board board = Board.empty(Rules.CLASSIC, Mark.X);

    public record Start(@TargetAggregateIdentifier String game) {}

    public record Claim(@TargetAggregateIdentifier String game, Mark mark, int square) {}

    public record Started(String game) {}

    public record Claimed(String game, Mark mark, int square) {}

    public record Ended(String game) {}

    Game() {}

    @CommandHandler
    Game(Start start) {
        apply(new Started(start.game()));
    }

    @CommandHandler
    void handle(Claim claim) {
        if (board.isOver() || claim.mark() != board.turn() || !board.isFree(claim.square())) {
            throw new IllegalArgumentException("Not a legal move: " + claim);
        }
        apply(new Claimed(claim.game(), claim.mark(), claim.square()));
        if (board.isOver()) {
            apply(new Ended(claim.game()));
        }
    }

    @EventSourcingHandler
    void on(Started started) {
        id = started.game();
    }

    @EventSourcingHandler
    void on(Claimed claimed) {
        board = board.claim(claimed.square());
    }

    /** The board after moves written as one digit each. */
    static Board after(String moves) {
        return Board.after(
                Rules.CLASSIC,
                Mark.X,
                moves.chars().mapToObj(Character::getNumericValue).toList());
    }
}
