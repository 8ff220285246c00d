package dev.noughts.command.bus;

import dev.noughts.log.LogUnavailable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import org.axonframework.common.lock.LockAcquisitionFailedException;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.messaging.unitofwork.UnitOfWork;

/** Axon puts a nested unit of work's events off until the outermost commits. Here they are stored at once. */
final class Commit {
    private Commit() {}

    /** Runs the work in this unit and commits it, apart from any that are under way on this thread. */
    static <T> T alone(UnitOfWork<?> unit, Callable<T> work) {
        Deque<UnitOfWork<?>> outer = new ArrayDeque<>();
        while (CurrentUnitOfWork.isStarted()) {
            outer.push(CurrentUnitOfWork.get());
            CurrentUnitOfWork.clear(outer.getFirst());
        }
        unit.start();
        try {
            T result = work.call();
            unit.commit();
            return result;
        } catch (LockAcquisitionFailedException e) {
            throw new LogUnavailable("An earlier command is still waiting for the database", e);
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        } finally {
            if (unit.isActive()) {
                unit.rollback();
            }
            outer.forEach(CurrentUnitOfWork::set);
        }
    }
}
