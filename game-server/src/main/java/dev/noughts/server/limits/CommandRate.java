package dev.noughts.server.limits;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.LogEntry;
import java.util.List;
import java.util.function.BiFunction;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.MessageDispatchInterceptor;
import org.axonframework.messaging.MetaData;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;

/** Holds each player's commands to their rate, whichever way they came in. */
@Component
record CommandRate(RateLimits limits) implements MessageDispatchInterceptor<CommandMessage<?>> {
    @Override
    public BiFunction<Integer, CommandMessage<?>, CommandMessage<?>> handle(
            List<? extends CommandMessage<?>> commands) {
        return (index, command) -> {
            MetaData metadata = command.getMetaData();
            // HTTP counts a request before reading it, and a command that another has caused was counted with that.
            if (metadata.get(Commands.SENDER) instanceof PlayerId player
                    && RequestContextHolder.getRequestAttributes() == null
                    && !metadata.containsKey(LogEntry.COMMAND)) {
                limits.command(player);
            }
            return command;
        };
    }
}
