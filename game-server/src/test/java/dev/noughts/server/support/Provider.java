package dev.noughts.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An identity provider on a free port: it publishes keys, and signs whatever a test asks for. */
public final class Provider implements AutoCloseable {
    public static final String SETTINGS = "--spring.security.oauth2.resourceserver.jwt.";
    public static final Duration LIFETIME = Duration.ofMinutes(5);

    public final List<JWK> keys = new CopyOnWriteArrayList<>(List.of(newKey(JWSAlgorithm.ES256)));
    public final AtomicInteger downloads = new AtomicInteger();
    public volatile Mood mood = Mood.ANSWERS;

    private final HttpServer server;

    public enum Mood {
        ANSWERS,
        FAILS,
        HANGS
    }

    public Provider() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext(
                "/realm/.well-known/openid-configuration",
                exchange -> answer(exchange, () -> Map.of("issuer", issuer(), "jwks_uri", issuer() + "/keys")));
        server.createContext("/realm/keys", exchange -> {
            downloads.incrementAndGet();
            answer(exchange, new JWKSet(keys)::toJSONObject);
        });
        server.start();
    }

    public String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/realm";
    }

    /** These flags, and those by which a service trusts this provider. */
    public String[] flags(String... more) {
        return Stream.concat(
                        Stream.of(SETTINGS + "issuer-uri=" + issuer(), SETTINGS + "audiences=noughts,games"),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    /** Valid ones, for a user who is new. */
    @SuppressWarnings("JavaUtilDate") // Nimbus takes nothing else.
    public JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .issuer(issuer())
                .audience("noughts")
                .subject("site|" + UUID.randomUUID())
                .issueTime(Date.from(WallClock.CLOCK.instant()))
                .expirationTime(Date.from(WallClock.CLOCK.instant().plus(LIFETIME)));
    }

    public String sign(JWTClaimsSet.Builder claims) {
        return sign(claims, keys.get(0), "JWT");
    }

    public static String sign(JWTClaimsSet.Builder claims, JWK key, String type) {
        JWSAlgorithm algorithm = JWSAlgorithm.parse(key.getAlgorithm().getName());
        JWSHeader header = new JWSHeader.Builder(algorithm)
                .keyID(key.getKeyID())
                .type(type == null ? null : new JOSEObjectType(type))
                .build();
        SignedJWT jwt = new SignedJWT(header, claims.build());
        try {
            jwt.sign(new DefaultJWSSignerFactory().createJWSSigner(key, algorithm));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return jwt.serialize();
    }

    public static JWK newKey(JWSAlgorithm algorithm) {
        try {
            return (JWSAlgorithm.Family.RSA.contains(algorithm)
                            ? new RSAKeyGenerator(2048)
                            : new ECKeyGenerator(
                                    Curve.forJWSAlgorithm(algorithm).iterator().next()))
                    .algorithm(algorithm)
                    .keyID(UUID.randomUUID().toString())
                    .generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange, Supplier<Object> json) throws IOException {
        Mood now = mood;
        byte[] body = Client.JSON.writeValueAsString(json.get()).getBytes(UTF_8);
        exchange.sendResponseHeaders(now == Mood.FAILS ? 502 : 200, body.length);
        // It hangs halfway, which a timeout for the headers alone would miss.
        exchange.getResponseBody().write(body, 0, now == Mood.HANGS ? 1 : body.length);
        exchange.getResponseBody().flush();
        if (now != Mood.HANGS) {
            exchange.close();
        }
    }
}
