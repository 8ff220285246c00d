package dev.noughts.command.bus;

import java.util.List;
import java.util.function.Supplier;
import org.axonframework.eventhandling.EventHandlerInvoker;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.axonframework.messaging.annotation.SimpleResourceParameterResolverFactory;
import org.axonframework.modelling.saga.AnnotatedSagaManager;
import org.axonframework.modelling.saga.repository.AnnotatedSagaRepository;
import org.axonframework.modelling.saga.repository.SagaStore;

/** Wires a type of saga, for a follower to run. */
public final class SagaManagers {
    private SagaManagers() {}

    /** Its handlers may ask for the resources as parameters. */
    public static <S> EventHandlerInvoker of(
            Class<S> type, Supplier<S> factory, SagaStore<? super S> store, List<?> resources) {
        ParameterResolverFactory parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(type),
                new SimpleResourceParameterResolverFactory(resources));
        return AnnotatedSagaManager.<S>builder()
                .sagaType(type)
                .sagaFactory(factory)
                .parameterResolverFactory(parameters)
                .sagaRepository(AnnotatedSagaRepository.<S>builder()
                        .sagaType(type)
                        .parameterResolverFactory(parameters)
                        .sagaStore(store)
                        .build())
                // The default logs the failure and moves on, which loses the event.
                .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                .build();
    }
}
