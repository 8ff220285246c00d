package dev.noughts.browser;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** The two servers that the tests share, each made when it is first needed, and a site that may embed either. */
final class Installations implements AutoCloseable {
    private final Path reports;
    private final HttpServer site;
    private Server open;
    private Server closed;
    private Provider provider;

    Installations(Path reports) {
        try {
            this.reports = Files.createDirectories(reports);
            site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        site.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        site.start();
    }

    /** An empty page. To the browser, localhost and 127.0.0.1 are different sites. */
    String site() {
        return "http://localhost:" + site.getAddress().getPort();
    }

    /** The same page on the servers' own site, where a frame has the storage of their tabs. */
    String sameSite() {
        return "http://127.0.0.1:" + site.getAddress().getPort();
    }

    Server open() throws IOException {
        if (open == null) {
            open = new Server(
                    reports.resolve("server.log"),
                    "--noughts.admin-token=" + Operator.TOKEN,
                    "--noughts.frame-ancestors=" + site());
        }
        return open;
    }

    /** Under /play, with a sign-in provider, and with no registration, public reads or position analysis. */
    Server closed() throws IOException {
        if (closed == null) {
            provider = new Provider();
            closed = new Server(
                    reports.resolve("closed-server.log"),
                    "--server.servlet.context-path=/play",
                    "--noughts.admin-token=" + Operator.TOKEN,
                    "--noughts.frame-ancestors=" + site() + "," + sameSite(),
                    "--noughts.registration=closed",
                    "--noughts.reads=players",
                    "--noughts.analysis.positions=false",
                    "--noughts.oidc.client-id=" + Provider.CLIENT,
                    "--spring.security.oauth2.resourceserver.jwt.issuer-uri=" + provider.issuer(),
                    "--spring.security.oauth2.resourceserver.jwt.audiences=" + Provider.AUDIENCE + ","
                            + Provider.CLIENT);
            provider.start(closed.address() + "/", reports.resolve("provider.log"));
        }
        return closed;
    }

    Provider provider() {
        return provider;
    }

    /** Whether this address is the site's or the provider's. */
    boolean hasNeighbour(String address) {
        return address.startsWith(site())
                || address.startsWith(sameSite())
                || (provider != null && address.startsWith(provider.issuer()));
    }

    @Override
    public void close() throws IOException {
        site.stop(0);
        if (open != null) {
            open.close();
        }
        if (closed != null) {
            closed.close();
            provider.close();
        }
    }
}
