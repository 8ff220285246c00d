package dev.noughts.command.bus;

import static dev.noughts.kernel.refusal.RefusalCode.IDEMPOTENCY_KEY_REUSED;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.KeyUsed;
import dev.noughts.log.RequestKey;
import dev.noughts.log.RequestKeys;
import java.util.UUID;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.messaging.InterceptorChain;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.unitofwork.UnitOfWork;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/**
 * Makes a command with a key act once. The append checks the key, so a first request costs no look-up. A repeat is usually
 * refused before it gets that far, since its own first copy took the square: so a refusal is final only once the key is
 * known to be new.
 */
@Component
@Order(1)
record Idempotency(RequestKeys keys, Aggregates aggregates, EventLog<?> log)
        implements MessageHandlerInterceptor<CommandMessage<?>> {

    @Override
    public Object handle(UnitOfWork<? extends CommandMessage<?>> command, InterceptorChain chain) throws Exception {
        try {
            return chain.proceed();
        } catch (KeyUsed | Refusal failure) {
            RequestKey key = (RequestKey) command.getMessage().getMetaData().get(RequestKey.METADATA);
            if (key == null) {
                throw failure;
            }
            // Having no seat comes before a key's misuse, but a repeat may have given up the seat itself.
            boolean unseated = failure instanceof Refusal refusal && refusal.code() == NOT_A_PLAYER;
            return answer(keys.earlierUse(key)
                    .filter(earlier -> earlier.sameRequest() || !unseated)
                    .orElseThrow(() -> failure instanceof KeyUsed ? new EraEnded() : failure));
        }
    }

    /** What a repeated request led to the first time. Refused if its key came with another request then. */
    static UUID ledTo(RequestKeys.Use earlier) {
        if (!earlier.sameRequest()) {
            throw IDEMPOTENCY_KEY_REUSED.because(
                    "This Idempotency-Key was used for a different request. Give each request a key of its own.");
        }
        return earlier.stream();
    }

    private Object answer(RequestKeys.Use earlier) {
        Object answer = aggregates.answerToRepeat(ledTo(earlier)).orElseThrow(EraEnded::new);
        // The commit that did the work may be visible here, yet not on the standby.
        log.confirm();
        return answer;
    }
}
