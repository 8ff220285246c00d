package dev.noughts.webhooks;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.URIUtil;

/** Where a receiver listens. No refusal repeats the address, which may hold a password. */
public record ReceiverUrl(URI uri) {
    private static final int LONGEST = 2000;
    private static final int LAST_PORT = 65_535;
    // URI finds no host in a name with an underscore, as containers often have.
    private static final Pattern AUTHORITY =
            Pattern.compile("(?s)(?:(?<user>.*)@)?(?<host>[\\w.-]+|\\[[\\w:.]+])(?::(?<port>\\d{1,9}))?");

    public static ReceiverUrl parse(String typed) {
        String text = typed.strip();
        if (text.length() > LONGEST) {
            throw INVALID_REQUEST.because("url is longer than " + LONGEST + " characters.");
        }
        if (!text.matches("(?is)https?://.*")) {
            throw INVALID_REQUEST.because("url must begin with http:// or https://.");
        }
        if (!UTF_8.newEncoder().canEncode(text)) {
            throw INVALID_REQUEST.because("url has half of a surrogate pair.");
        }
        try {
            ReceiverUrl url = new ReceiverUrl(new URI(text));
            if (url.port() == 0 || url.port() > LAST_PORT) {
                throw INVALID_REQUEST.because("url's port must be from 1 to " + LAST_PORT + ".");
            }
            return url;
        } catch (URISyntaxException e) {
            throw INVALID_REQUEST.because(
                    "url is malformed. " + e.getReason() + " at character " + (e.getIndex() + 1) + ".");
        }
    }

    String host() {
        return authority().group("host");
    }

    int port() {
        String port = authority().group("port");
        return port != null ? Integer.parseInt(port) : URIUtil.getDefaultPortForScheme(uri.getScheme());
    }

    /** The header that carries the address's user and password. */
    Optional<String> authorization() {
        return Optional.ofNullable(authority().group("user"))
                .map(user -> user.contains(":") ? user : user + ":")
                .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    }

    /** Without the user and password. */
    @Override
    public String toString() {
        return uri.toString().replaceFirst("^(\\w+://)[^/?#]*@", "$1***@");
    }

    private Matcher authority() {
        Matcher parts = AUTHORITY.matcher(requireNonNullElse(uri.getAuthority(), ""));
        if (!parts.matches()) {
            throw INVALID_REQUEST.because(
                    "url needs a host, in ASCII, and then perhaps a port, as in https://site.example:8443/results.");
        }
        return parts;
    }
}
