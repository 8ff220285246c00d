package dev.noughts.server.jwt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.util.JSONObjectUtils;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.text.ParseException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;

/** Reads what the identity provider publishes: its addresses, as OpenID Connect says, and its public keys. */
public final class Discovery {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MOST_BYTES = 1 << 20;

    private final String issuer;
    private final @Nullable String keysAddress;
    private final RestClient http;

    public Discovery(String issuer, @Nullable String keysAddress) {
        this.issuer = issuer;
        this.keysAddress = keysAddress;
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build());
        // This one covers the whole exchange, so an answer that trickles ends too.
        requests.setReadTimeout(PATIENCE);
        this.http = RestClient.builder().requestFactory(requests).build();
    }

    public String issuer() {
        return issuer;
    }

    JWKSet keys() throws IOException, ParseException {
        return JWKSet.parse(read(keysAddress == null ? addressOf("jwks_uri") : keysAddress));
    }

    public String addressOf(String field) throws IOException {
        String address = issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration";
        Map<String, Object> provider = read(address);
        if (!issuer.equals(provider.get("issuer"))) {
            throw new IOException(
                    address + " names the issuer " + provider.get("issuer") + ", and issuer-uri must be exactly that");
        }
        if (!(provider.get(field) instanceof String found)) {
            throw new IOException(address + " has no " + field);
        }
        return found;
    }

    private Map<String, Object> read(String address) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            byte[] json = http.get().uri(URI.create(address)).exchange((request, response) -> {
                if (!response.getStatusCode().is2xxSuccessful()) {
                    throw new IOException(
                            "it answered " + response.getStatusCode().value());
                }
                return response.getBody().readNBytes(MOST_BYTES);
            });
            return JSONObjectUtils.parse(new String(requireNonNull(json), UTF_8));
        } catch (ParseException e) {
            throw new IOException(address + ": it answered with no JSON object", e);
        } catch (ResourceAccessException e) {
            // The client says only "closed" when time runs out, and nothing when it cannot connect.
            String why = System.nanoTime() - deadline >= 0
                    ? "no answer within " + PATIENCE.toSeconds() + " s"
                    : requireNonNullElse(requireNonNull(e.getCause()).getMessage(), "no connection");
            throw new IOException(address + ": " + why, e);
        }
    }
}
