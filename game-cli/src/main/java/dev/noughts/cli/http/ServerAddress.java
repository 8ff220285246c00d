package dev.noughts.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.regex.Pattern;

/** A server's address, in one spelling: no trailing slash, a lower-case host and no default port. */
public record ServerAddress(URI uri) {
    public static final ServerAddress LOCAL = new ServerAddress(URI.create("http://127.0.0.1:8080"));

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");

    /** Reads an address as people give it: {@code example.org:8080}, or with a scheme and a path. */
    public static ServerAddress parse(String text) {
        String bare = text.strip().replaceFirst("(/api/v1)?/*$", "");
        String wrong = "\"" + text + "\" is not a server's address. Write it like " + LOCAL + ".";
        try {
            URI uri = new URI(text.contains("://") ? bare : "http://" + bare);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            boolean plain = uri.getUserInfo() == null && uri.getQuery() == null && uri.getFragment() == null;
            if (!scheme.matches("https?") || uri.getHost() == null || uri.getPort() > 65_535 || !plain) {
                throw new CliError(wrong);
            }
            int port = uri.getPort() == (scheme.equals("http") ? 80 : 443) ? -1 : uri.getPort();
            return new ServerAddress(
                    new URI(scheme, null, uri.getHost().toLowerCase(Locale.ROOT), port, uri.getPath(), null, null));
        } catch (URISyntaxException e) {
            throw new CliError(wrong, e);
        }
    }

    /** Judged by the spelling alone, so that no name server has a say in where a secret goes. */
    public boolean isLoopback() {
        return LOOPBACK.matcher(uri.getHost()).matches();
    }

    /** A file name that no other server shares. {@code localhost} and {@code 127.0.0.1} count as one. */
    public String fileName() {
        String host = uri.getHost().equals("localhost") ? "127.0.0.1" : uri.getHost();
        return URLEncoder.encode(
                uri.getScheme() + "_" + host + (uri.getPort() < 0 ? "" : "_" + uri.getPort()) + uri.getPath(), UTF_8);
    }

    public String pageOf(GameId game) {
        return uri + "/games/" + game;
    }

    public String pageOf(TournamentId tournament) {
        return uri + "/tournaments/" + tournament;
    }

    URI route(String route) {
        return URI.create(uri + (route.equals(ServerOffer.ROUTE) ? "" : "/api/v1") + route);
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
