package dev.noughts.command.moderation;

import static dev.noughts.kernel.refusal.RefusalCode.BANNED;
import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.LogEntry;
import dev.noughts.players.Bans;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.MetaData;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Refuses a banned player's commands, and games with them. It comes after idempotency, so a repeat still gets its answer. */
@Component
@Order(4)
record BanGuard(Bans bans) implements MessageHandlerInterceptor<CommandMessage<?>> {

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> work, InterceptorChain chain) throws Exception {
        MetaData metadata = work.getMessage().getMetaData();
        Object command = work.getMessage().getPayload();
        // A command that another has caused was let in with that, which may have changed something since.
        if (metadata.get(Commands.SENDER) instanceof PlayerId sender
                && !metadata.containsKey(LogEntry.COMMAND)
                && bans.includedRecently(sender)) {
            throw Bans.refusal();
        }
        if (command instanceof StartGame start
                && start.opponent() instanceof Opponent.Invited invited
                && bans.includedRecently(invited.player())) {
            // A client takes "banned" to mean its own player.
            throw FORBIDDEN.because("That player is banned from playing here. Choose another opponent.");
        }
        // A tournament's game always starts. The ban takes its player out of the tournament, which forfeits it.
        if (command instanceof ArrangeGame game && game.arrangement().round() == null) {
            seat(Mark.X, game.x());
            seat(Mark.O, game.o());
        }
        return chain.proceed();
    }

    private void seat(Mark mark, PlayerId player) {
        if (bans.includedRecently(player)) {
            throw BANNED.because(mark + " is a player who is banned. Name another, or lift the ban.");
        }
    }
}
