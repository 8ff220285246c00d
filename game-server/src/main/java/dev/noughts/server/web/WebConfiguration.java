package dev.noughts.server.web;

import dev.noughts.server.request.Body;
import dev.noughts.server.request.BodyReader;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.Operator;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sets up Spring MVC. */
@Configuration(proxyBeanMethods = false)
record WebConfiguration(RequestGuard guard) implements WebMvcConfigurer {
    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RequestArgument(Body.class, BodyReader::read));
        resolvers.add(new RequestArgument(Parameters.class, Parameters::new));
        resolvers.add(new RequestArgument(Caller.class, request -> Caller.required()));
        resolvers.add(new RequestArgument(Operator.class, request -> Operator.required()));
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
}
