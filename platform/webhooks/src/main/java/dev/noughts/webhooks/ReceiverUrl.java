package dev.noughts.webhooks;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Optional;

/** Where a receiver listens. No refusal repeats the address, which may hold a password. */
public record ReceiverUrl(URI uri) {
    private static final int LONGEST = 2000;
    private static final int LAST_PORT = 65_535;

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
            URI uri = new URI(text).parseServerAuthority();
            if (uri.getHost() == null || uri.getPort() == 0 || uri.getPort() > LAST_PORT) {
                throw INVALID_REQUEST.because("url needs a host, and any port must be from 1 to " + LAST_PORT + ".");
            }
            return new ReceiverUrl(uri);
        } catch (URISyntaxException e) {
            throw INVALID_REQUEST.because(
                    "url is malformed. " + e.getReason() + " at character " + (e.getIndex() + 1) + ".");
        }
    }

    /** The header that carries the address's user and password. */
    Optional<String> authorization() {
        return Optional.ofNullable(uri.getUserInfo())
                .map(user -> user.contains(":") ? user : user + ":")
                .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    }

    /** Without the user and password. */
    @Override
    public String toString() {
        return uri.getRawUserInfo() == null ? uri.toString() : uri.toString().replaceFirst("//[^@]*@", "//***@");
    }
}
