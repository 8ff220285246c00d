package dev.noughts.command.departure;

import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Games;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.players.Parting;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Takes a deleted or banned player out of their unfinished games and invitations. */
@Component
@Order(1)
public record Withdrawals(Games games, OpenGames openGames) implements Parting {
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);

    @Override
    public boolean finish(PlayerId player, BooleanSupplier mayGoOn) {
        for (GameId game : openGames.involving(player, TIME_TO_CATCH_UP)) {
            if (!mayGoOn.getAsBoolean()) {
                return false;
            }
            try {
                games.send(new Withdraw(game, player));
            } catch (Refusal | IllegalEvent | UnreadableEvent damaged) {
                // Nobody can play it either. An audit names it, and it must not hold up the rest of a deletion.
            }
        }
        return true;
    }
}
