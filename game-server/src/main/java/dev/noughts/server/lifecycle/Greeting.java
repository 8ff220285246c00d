package dev.noughts.server.lifecycle;

import dev.noughts.server.settings.ServerSettings;
import dev.noughts.store.Database;
import java.util.Set;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Prints where the service can be reached. */
@Component
record Greeting(Environment environment, ServerSettings settings, Database database) {
    @EventListener(ApplicationReadyEvent.class)
    void greet() {
        String host = environment.getProperty("server.address", "");
        if (Set.of("", "0.0.0.0", "::").contains(host)) {
            host = "localhost";
        }
        String address = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + environment.getProperty("local.server.port")
                + StringUtils.trimTrailingCharacter(environment.getProperty("server.servlet.context-path", ""), '/');
        Object data =
                database.embedded() == null ? database : settings.dataFolder().toAbsolutePath();
        System.out.println(
                "Noughts is ready at " + address + "\n  API reference: " + address + "/docs\n  Data: " + data);
    }
}
