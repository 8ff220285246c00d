package dev.noughts.command.limit;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.lobby.RequestGame;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.StartGame;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Caps a player's unfinished games, and the invitations that wait for them. What the service itself starts is exempt. */
@Component
@Order(3)
final class GameLimits implements MessageHandlerInterceptor<CommandMessage<?>> {
    private static final int MOST_UNFINISHED = 1000;
    // More than one host can send, so that nobody can shut everyone else out.
    private static final int MOST_INVITATIONS = 2000;

    private final Quota unfinished;
    private final Quota invitations;

    GameLimits(OpenGames openGames) {
        this.unfinished = new Quota(
                MOST_UNFINISHED,
                openGames::count,
                "You have " + MOST_UNFINISHED
                        + " unfinished games, which is the limit. Finish, resign or abort some first.");
        this.invitations = new Quota(
                MOST_INVITATIONS,
                openGames::countInvitations,
                "That player has " + MOST_INVITATIONS
                        + " invitations waiting, which is the limit. Send them a link game instead.");
    }

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> work, InterceptorChain chain) throws Exception {
        if (!work.getMessage().getMetaData().containsKey(Commands.SENDER)) {
            return chain.proceed();
        }
        Object command = work.getMessage().getPayload();
        if (command instanceof RequestGame || command instanceof JoinGame) {
            return unfinished.admit(((PlayerRequest) command).player(), chain);
        }
        if (command instanceof StartGame rematch && rematch.previous() != null) {
            return unfinished.admit(rematch.host(), chain);
        }
        if (command instanceof StartGame start && start.opponent() instanceof Opponent.Invited invited) {
            return invitations.admit(invited.player(), chain);
        }
        return chain.proceed();
    }
}
