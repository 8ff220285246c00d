package dev.noughts.command.bus;

import dev.noughts.log.LogEntry;
import java.util.List;
import org.axonframework.commandhandling.AnnotationCommandHandlerAdapter;
import org.axonframework.commandhandling.CommandMessage;
import org.axonframework.commandhandling.SimpleCommandBus;
import org.axonframework.messaging.MessageDispatchInterceptor;
import org.axonframework.messaging.MessageHandlerInterceptor;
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
    SmartInitializingSingleton commandSubscriptions(
            SimpleCommandBus bus,
            List<MessageDispatchInterceptor<CommandMessage<?>>> guards,
            List<MessageHandlerInterceptor<CommandMessage<?>>> interceptors,
            List<Commands.Handlers> handlers) {
        return () -> {
            guards.forEach(bus::registerDispatchInterceptor);
            interceptors.forEach(bus::registerHandlerInterceptor);
            // Whatever a command causes gets its name and metadata, so that key and events share one commit.
            bus.registerHandlerInterceptor(new RetryOnConflict(command -> command.getMetaData()
                    .and(LogEntry.COMMAND, command.getPayloadType().getSimpleName())));
            handlers.forEach(handler -> new AnnotationCommandHandlerAdapter<>(handler).subscribe(bus));
        };
    }
}
