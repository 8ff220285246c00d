package dev.noughts.command.limit;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.clock.OpenGames;
import dev.noughts.command.lobby.RequestArrangement;
import dev.noughts.command.lobby.RequestGame;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.log.LogEntry;
import java.util.stream.Stream;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.MetaData;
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
    private static final int LARGEST_SHARE = 100;
    private static final String AT_THE_LIMIT = MOST_UNFINISHED + " unfinished games, which is the limit. ";
    private static final String TOO_MANY_OWN = "You have " + AT_THE_LIMIT + "Finish, resign or abort some first.";
    private static final String TOO_MANY_INVITATIONS = "That player has " + MOST_INVITATIONS
            + " invitations waiting, which is the limit. Send them a link game instead.";

    private final Quota unfinished;
    private final Quota invitations;

    GameLimits(OpenGames openGames) {
        this.unfinished = new Quota(MOST_UNFINISHED, LARGEST_SHARE, openGames::count);
        this.invitations = new Quota(MOST_INVITATIONS, LARGEST_SHARE, openGames::countInvitations);
    }

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> work, InterceptorChain chain) throws Exception {
        MetaData metadata = work.getMessage().getMetaData();
        Object command = work.getMessage().getPayload();
        if (command instanceof ArrangeGame game
                && RequestArrangement.class.getSimpleName().equals(metadata.get(LogEntry.COMMAND))) {
            return seat(game, chain);
        }
        if (!metadata.containsKey(Commands.SENDER)) {
            return chain.proceed();
        }
        if (command instanceof RequestGame || command instanceof JoinGame) {
            return unfinished.admit(((PlayerRequest) command).player(), TOO_MANY_OWN, chain);
        }
        if (command instanceof StartGame rematch && rematch.previous() != null) {
            return unfinished.admit(rematch.host(), TOO_MANY_OWN, chain);
        }
        if (command instanceof StartGame start && start.opponent() instanceof Opponent.Invited invited) {
            return invitations.admit(invited.player(), TOO_MANY_INVITATIONS, chain);
        }
        return chain.proceed();
    }

    private Object seat(ArrangeGame game, InterceptorChain chain) throws Exception {
        return unfinished.admitAll(
                Stream.of(game.x(), game.o())
                        .filter(player -> !player.isComputer())
                        .toList(),
                player -> (player.equals(game.x()) ? Mark.X : Mark.O) + " has " + AT_THE_LIMIT
                        + "Wait until some have ended.",
                chain);
    }
}
