package dev.noughts.server.settings;

import dev.noughts.kernel.text.Words;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** Makes each of the node's roles an active Spring profile, which is how background work knows where to run. */
final class RolesAsProfiles implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    @Override
    public void initialize(ConfigurableApplicationContext context) {
        ServerSettings settings = Binder.get(context.getEnvironment()).bindOrCreate("noughts", ServerSettings.class);
        settings.roles().forEach(role -> context.getEnvironment().addActiveProfile(Words.of(role) + "-role"));
    }
}
