package dev.noughts.log.view;

import java.util.List;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;

/** The batch that this thread is projecting, with those of its events that the view has handlers for. */
public record ViewBatch(View view, ViewTables tables, List<?> events) {
    static final String RESOURCE = ViewBatch.class.getName();

    public static ViewBatch current() {
        return CurrentUnitOfWork.get().getResource(RESOURCE);
    }
}
