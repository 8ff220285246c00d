package dev.noughts.command.block;

import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.game.Games;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.work.Pauses;
import dev.noughts.players.Blocks;
import dev.noughts.players.Player;
import java.time.Duration;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Blocks a player, and declines their invitations. One may be on its way, checked before the block and stored after it.
 * So the block waits a moment before it looks, and an invitation that took longer than that checks again.
 */
@Component
@Order(5)
public record Blocking(Blocks blocks, Games games, OpenGames openGames)
        implements MessageHandlerInterceptor<CommandMessage<?>> {
    private static final Duration MOMENT = Duration.ofMillis(100);
    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);
    private static final int UNANSWERED_VERSION = 1;

    /** A repeat declines whatever a failure has left. */
    public void block(PlayerId player, Player other) {
        blocks.add(player, other);
        Pauses.of(MOMENT);
        openGames.invitations(other.playerId(), player, TIME_TO_CATCH_UP).forEach(game -> decline(game, player));
    }

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> work, InterceptorChain chain) throws Exception {
        if (!(work.getMessage().getPayload() instanceof StartGame start
                && start.opponent() instanceof Opponent.Invited invited)) {
            return chain.proceed();
        }
        long began = System.nanoTime();
        Object outcome = chain.proceed();
        if (System.nanoTime() - began >= MOMENT.toNanos() && blocks.between(start.host(), invited.player())) {
            decline(start.gameId(), invited.player());
        }
        return outcome;
    }

    private void decline(GameId invitation, PlayerId invited) {
        try {
            games.send(new AbortGame(invitation, invited, UNANSWERED_VERSION));
        } catch (Refusal refusal) {
            // It may have been accepted or called off meanwhile.
            if (games.read(invitation).orElseThrow(() -> refusal).version() == UNANSWERED_VERSION) {
                throw refusal;
            }
        }
    }
}
