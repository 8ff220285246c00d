package dev.noughts.command.game;

import dev.noughts.command.bus.Aggregates;
import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.command.GameCommand;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The way to the {@link Game} aggregate for the rest of the write side. */
@Component
public final class Games {
    private final Commands commands;
    private final Aggregates aggregates;
    private final GameType type;

    Games(Commands commands, Aggregates aggregates, GameType type) {
        this.commands = commands;
        this.aggregates = aggregates;
        this.type = type;
    }

    /** Throws {@code StreamMoved} if the command starts a game that exists already. */
    public Outcome send(GameCommand command) {
        return commands.send(command, Outcome.class);
    }

    /** The game as the log has it now. */
    public Optional<GameState> read(GameId id) {
        return aggregates.read(type, id.value(), Game::state);
    }
}
