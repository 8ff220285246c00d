package dev.noughts.command.bus;

import dev.noughts.log.LogEntry;
import dev.noughts.log.RequestKey;
import java.util.List;
import java.util.Map;
import org.axonframework.commandhandling.AnnotationCommandHandlerAdapter;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.messaging.MessageDispatchInterceptor;
import org.axonframework.messaging.MessageHandlerInterceptor;
import org.axonframework.messaging.correlation.SimpleCorrelationDataProvider;
import org.axonframework.messaging.interceptors.CorrelationDataInterceptor;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The bus has no transaction manager: an append is atomic by itself. */
@Configuration(proxyBeanMethods = false)
class BusConfiguration {
    @Bean
    SimpleCommandBus commandBus() {
        return SimpleCommandBus.builder().build();
    }

    /** Done last, since handlers send commands themselves. */
    @Bean
    SmartInitializingSingleton subscriptions(
            SimpleCommandBus bus,
            List<MessageDispatchInterceptor<CommandMessage<?>>> guards,
            List<MessageHandlerInterceptor<CommandMessage<?>>> interceptors,
            List<Commands.Handlers> handlers) {
        return () -> {
            guards.forEach(bus::registerDispatchInterceptor);
            interceptors.forEach(bus::registerHandlerInterceptor);
            // Events get their command's name, and its key, so that all are stored in one commit.
            bus.registerHandlerInterceptor(new CorrelationDataInterceptor<>(
                    command -> Map.of(LogEntry.COMMAND, command.getPayloadType().getSimpleName()),
                    new SimpleCorrelationDataProvider(RequestKey.METADATA, Commands.SENDER)));
            bus.registerHandlerInterceptor(new RetryOnConflict());
            handlers.forEach(handler -> new AnnotationCommandHandlerAdapter<>(handler).subscribe(bus));
        };
    }
}
