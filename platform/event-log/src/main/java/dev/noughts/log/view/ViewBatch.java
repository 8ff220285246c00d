package dev.noughts.log.view;

import java.util.List;
import java.util.Map;
import org.axonframework.messaging.Message;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;

/**
 * The batch that this thread is projecting.
 *
 * @param messages all of its events
 * @param events the payloads of those that the view has handlers for
 * @param handedOn what the batch before left for this one, if it may not be in the tables yet: see {@link View#ahead}
 */
public record ViewBatch(
        View view,
        ViewTables tables,
        List<? extends Message<?>> messages,
        List<?> events,
        Map<String, Object> handedOn) {
    static final String RESOURCE = ViewBatch.class.getName();

    public static ViewBatch current() {
        return CurrentUnitOfWork.get().getResource(RESOURCE);
    }
}
