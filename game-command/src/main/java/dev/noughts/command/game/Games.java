package dev.noughts.command.game;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.command.bus.Aggregates;
import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.command.GameCommand;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Introduces the {@link Game} aggregate to the bus, and is the way to it for the rest of the write side. */
@Component
public record Games(Commands commands, Aggregates aggregates) {
    @Bean
    static AggregateType<Game> gameType() {
        return new AggregateType<>(
                Game.class,
                GameEvent.class,
                command -> ((GameCommand) command).gameId().value(),
                id -> new GameId(id).notFound(),
                game -> new Outcome(game.state(), Outcome.Effect.NONE),
                game -> game.state().isOver());
    }

    /** Throws {@code StreamMoved} if the command starts a game that exists already. */
    public Outcome send(GameCommand command) {
        return commands.send(command, Outcome.class);
    }

    /** The game as the log has it now. */
    public Optional<GameState> read(GameId id) {
        return aggregates.read(Game.class, id.value(), Game::state);
    }
}
