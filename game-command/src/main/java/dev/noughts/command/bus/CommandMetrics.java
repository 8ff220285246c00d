package dev.noughts.command.bus;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.KeyUsed;
import dev.noughts.log.StreamMoved;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.TimeUnit;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Counts and times commands, by how they ended. */
@Component
@Order(2)
record CommandMetrics(MeterRegistry metrics) implements MessageHandlerInterceptor<CommandMessage<?>> {

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> command, InterceptorChain chain) throws Exception {
        long started = System.nanoTime();
        String outcome = "failed";
        try {
            Object result = chain.proceed();
            outcome = "accepted";
            return result;
        } catch (Refusal refusal) {
            outcome = refusal.code().code();
            throw refusal;
        } catch (KeyUsed | StreamMoved repeat) {
            outcome = "repeated";
            throw repeat;
        } finally {
            String name = command.getMessage().getPayloadType().getSimpleName();
            metrics.timer("noughts.commands", "command", name, "outcome", outcome)
                    .record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        }
    }
}
