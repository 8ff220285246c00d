package dev.noughts.command.game;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.kernel.command.GameCommand;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.Refusal;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Introduces {@link Game} to the bus. */
@Component
final class GameType implements AggregateType<Game> {
    @Override
    public Class<Game> root() {
        return Game.class;
    }

    @Override
    public Class<?> events() {
        return GameEvent.class;
    }

    @Override
    public GameId target(Object command) {
        return ((GameCommand) command).gameId();
    }

    @Override
    public Refusal notFound(UUID id) {
        return new GameId(id).notFound();
    }

    @Override
    public Outcome answerToRepeat(Game game) {
        return Outcome.unchanged(game.state());
    }

    @Override
    public boolean isFinished(Game game) {
        return game.state().isOver();
    }
}
