package dev.noughts.server.web;

import dev.noughts.server.address.PathPrefix;
import dev.noughts.server.limits.OpenRequestLimit;
import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.problem.Problems;
import dev.noughts.server.security.AdminToken;
import dev.noughts.server.security.BrowserHeaders;
import dev.noughts.server.security.PagePolicy;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.wire.SlowClients;
import java.time.InstantSource;
import java.util.function.Supplier;
import org.eclipse.jetty.ee11.webapp.AbstractConfiguration;
import org.eclipse.jetty.ee11.webapp.WebAppContext;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.URIUtil;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.jetty.servlet.JettyServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;

/** Sets up Jetty, and what a request passes before it reaches Spring. */
@Component
record JettySetup(
        Environment environment,
        ServerSettings settings,
        InstantSource clock,
        OpenRequestLimit open,
        TransitRoom room,
        AdminToken adminToken,
        PagePolicy policy,
        ObjectProvider<ShortCut> shortCut,
        Problems problems)
        implements WebServerFactoryCustomizer<JettyServletWebServerFactory> {
    // Operators know these two by their names, whatever the web server is.
    private static final String MOST_CONNECTIONS = "server.tomcat.max-connections";
    private static final String PROXIES = "server.tomcat.remoteip.internal-proxies";
    private static final String STRATEGY = "server.forward-headers-strategy";

    @Override
    public void customize(JettyServletWebServerFactory jetty) {
        boolean behindProxy = jetty.getForwardedRequestHeaders() != null;
        jetty.setForwardedRequestHeaders(null);
        jetty.addServerCustomizers(server -> setUp(server, behindProxy));
        // Spring Boot gives the servlet context an error page of its own while it starts.
        jetty.addConfigurations(new AbstractConfiguration(new AbstractConfiguration.Builder()) {
            @Override
            public void configure(WebAppContext context) {
                context.setErrorHandler(problems);
                // Jetty would redirect the bare context path, to an address that knows nothing of a proxy's prefix.
                context.setAllowNullPathInContext(true);
            }
        });
    }

    private void setUp(Server server, boolean behindProxy) {
        // The web server is made before the application's beans.
        Supplier<ShortCut> first = SingletonSupplier.of(shortCut::getObject);
        CrossOrigin crossOrigin = new CrossOrigin(settings, new Handler.Wrapper(server.getHandler()) {
            @Override
            public boolean handle(Request request, Response response, Callback done) throws Exception {
                return first.get().handle(request, response, done) || super.handle(request, response, done);
            }
        });
        String contextPath =
                StringUtils.trimTrailingCharacter(environment.getProperty("server.servlet.context-path", ""), '/');
        String api = contextPath + "/api/";
        server.setHandler(new SlowClients(room, adminToken, api + "v1/admin/", crossOrigin));
        server.setErrorHandler(problems);
        Integer most = environment.getProperty(MOST_CONNECTIONS, Integer.class);
        if (most == null) {
            server.addBean(new MovingConnectionLimit(open::connections, server.getConnectors()));
        } else if (most > 0) {
            server.addBean(new NetworkConnectionLimit(most, server.getConnectors()));
        }

        ServerConnector connector = (ServerConnector) server.getConnectors()[0];
        connector.setAcceptQueueSize(1000);
        // Requests under way keep their usual time when the node stops.
        connector.setShutdownIdleTimeout(-1);

        HttpConfiguration http =
                connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        connector.addConnectionFactory(new FewHeaders(http));
        // Plain `curl -d` labels its JSON as a form.
        http.setFormEncodedMethods();
        // Each connection would have a cache of its own, many times the size of all else that it keeps.
        http.setHeaderCacheSize(0);

        http.addCustomizer(new BrowserHeaders(clock, api, policy));
        http.addCustomizer(crossOrigin);
        // Spring's own filter, which "framework" turns on, would take a prefix from anyone.
        boolean forwarded = behindProxy || "framework".equalsIgnoreCase(environment.getProperty(STRATEGY));
        TrustedProxies proxies = forwarded
                ? TrustedProxies.of(environment.getProperty(PROXIES, TrustedProxies.PRIVATE))
                : new TrustedProxies(address -> false);
        http.addCustomizer(new PathPrefix(URIUtil.encodePath(contextPath), proxies::sent));
        if (behindProxy) {
            http.addCustomizer(proxies);
        }
    }
}
