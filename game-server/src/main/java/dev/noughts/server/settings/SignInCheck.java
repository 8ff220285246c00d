package dev.noughts.server.settings;

import dev.noughts.embedded.CannotStart;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.ClassPathResource;

/** Stops a start whose settings for signing in cannot work, before a database is opened. */
final class SignInCheck implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private static final String LIBRARY = "static/assets/oidc-client-ts/oidc-client-ts.min.js";

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        Binder binder = Binder.get(context.getEnvironment());
        String issuer = binder.bindOrCreate(ProviderSettings.PREFIX, ProviderSettings.class)
                .issuerUri();
        String clientId =
                binder.bindOrCreate("noughts", ServerSettings.class).oidc().clientId();
        if (clientId != null && (issuer == null || Origins.of(issuer).isEmpty())) {
            throw new CannotStart("noughts.oidc.client-id needs the http or https address of the provider in "
                    + ProviderSettings.PREFIX + ".issuer-uri.");
        }
        if (clientId != null && !new ClassPathResource(LIBRARY).exists()) {
            throw new CannotStart("noughts.oidc.client-id needs the page's sign-in library, which this build lacks."
                    + " Install npm and build again, with: mvn -DskipTests package");
        }
    }
}
