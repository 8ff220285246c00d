package dev.noughts.command.bus;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.LogUnavailable;
import dev.noughts.log.StreamMoved;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.correlation.CorrelationDataProvider;
import org.axonframework.messaging.unitofwork.DefaultUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;

/**
 * Decides a command again, from the log, if another node got there first. A conflict shows only in the commit, so each
 * attempt has a unit of work of its own. It must be the last interceptor: only then does the chain run more than once.
 */
record RetryOnConflict(CorrelationDataProvider cause) implements MessageHandlerInterceptor<CommandMessage<?>> {
    private static final int MOST_CONFLICTS = 20;

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> command, InterceptorChain chain) {
        boolean refusedBefore = false;
        for (int conflicts = 0; conflicts < MOST_CONFLICTS; ) {
            UnitOfWork<?> attempt = new DefaultUnitOfWork<>(command.getMessage());
            attempt.registerCorrelationDataProvider(cause);
            try {
                return Commit.alone(attempt, chain::proceed);
            } catch (Refusal refusal) {
                // Another node may have made legal what the cached copy forbids.
                if (refusedBefore || !AggregateRepository.servedFromCache(attempt)) {
                    throw refusal;
                }
                refusedBefore = true;
            } catch (StreamMoved moved) {
                if (moved.wasToBeNew()) {
                    throw moved;
                }
                conflicts++;
            }
        }
        throw new LogUnavailable("What the command is for keeps changing", null);
    }
}
