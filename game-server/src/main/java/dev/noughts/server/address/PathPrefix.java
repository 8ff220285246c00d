package dev.noughts.server.address;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The path under which a client sees the service, such as {@code /play}: a trusted proxy's X-Forwarded-Prefix, or else
 * the context path. As in Spring, the one replaces the other. It is safe to write into HTML and headers.
 */
public final class PathPrefix implements HttpConfiguration.Customizer {
    private static final Logger LOG = LoggerFactory.getLogger(PathPrefix.class);
    private static final String HEADER = "X-Forwarded-Prefix";
    private static final String ATTRIBUTE = PathPrefix.class.getName();
    private static final int LONGEST = 200;
    // A browser reads "%2e" as a dot, so that is no way round the ban on "." and "..".
    private static final Pattern PATH =
            Pattern.compile("(?i)(/(?!(\\.|%2e){1,2}(/|$))([\\w.~:@+=-]|%\\p{XDigit}{2})+)*");

    private final String contextPath;
    private final Predicate<Request> fromProxy;
    private final AtomicBoolean warned = new AtomicBoolean();

    public PathPrefix(String contextPath, Predicate<Request> fromProxy) {
        this.contextPath = contextPath;
        this.fromProxy = fromProxy;
    }

    /** Empty at the top of a host, and never with a slash at its end. */
    public static String of(Request request) {
        return (String) requireNonNullElse(request.getAttribute(ATTRIBUTE), "");
    }

    @Override
    public Request customize(Request request, HttpFields.Mutable headers) {
        String prefix = request.getHeaders().contains(HEADER) && fromProxy.test(request)
                ? forwarded(request.getHeaders().getValuesList(HEADER))
                : contextPath;
        if (!prefix.isEmpty()) {
            request.setAttribute(ATTRIBUTE, prefix);
        }
        return request;
    }

    /** Each proxy of a chain may add the part that it took off. */
    private String forwarded(List<String> parts) {
        String sent = String.join(",", parts);
        String prefix = sent.replaceAll("/?(, *|$)", "");
        if (prefix.length() <= LONGEST && PATH.matcher(prefix).matches()) {
            return sent.isEmpty() ? contextPath : prefix;
        }
        if (!warned.getAndSet(true)) {
            LOG.warn(
                    "Ignoring a proxy's {}: it must be a plain path such as /play, of up to {} characters",
                    HEADER,
                    LONGEST);
        }
        return contextPath;
    }
}
