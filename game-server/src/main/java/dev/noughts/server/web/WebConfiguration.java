package dev.noughts.server.web;

import dev.noughts.server.limits.HeapRoom;
import dev.noughts.server.problem.ProblemValve;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Caller;
import dev.noughts.server.wire.LineValve;
import java.util.List;
import org.apache.catalina.core.StandardHost;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.http.MediaType;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sets up Spring MVC and Tomcat. */
@Configuration(proxyBeanMethods = false)
record WebConfiguration(RequestGuard guard) implements WebMvcConfigurer {
    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RequestArgument(Body.class, BodyReader::read));
        resolvers.add(new RequestArgument(Parameters.class, Parameters::new));
        resolvers.add(new RequestArgument(Caller.class, request -> Caller.required()));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(guard);
    }

    /** Each route has one format, so there is nothing to negotiate and no reason for a 406. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    @Bean
    static WebServerFactoryCustomizer<TomcatServletWebServerFactory> tomcatSettings(Environment settings) {
        int connections = settings.getProperty("server.tomcat.max-connections", Integer.class, HeapRoom.connections());
        return tomcat -> {
            tomcat.setProtocol(UntimedProtocol.class.getName());
            tomcat.addConnectorCustomizers(connector -> {
                // Plain `curl -d` labels its JSON as a form.
                connector.setParseBodyMethods("");
                // Each connection keeps these, so they decide how many streams fit in the heap. See Outflow too.
                connector.setProperty("socket.appReadBufSize", "1024");
                connector.setProperty("socket.appWriteBufSize", "2048");
                connector.setProperty("maxHttpResponseHeaderSize", "2048");
                connector.setProperty("maxConnections", String.valueOf(connections));
                // curl sends these in a query string as they are typed.
                connector.setProperty("relaxedQueryChars", "\"<>[\\]^`{|}");
            });
            tomcat.addContextValves(new LineValve());
            tomcat.addContextCustomizers(context ->
                    ((StandardHost) context.getParent()).setErrorReportValveClass(ProblemValve.class.getName()));
        };
    }
}
