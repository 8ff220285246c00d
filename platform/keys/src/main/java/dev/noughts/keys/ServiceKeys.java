package dev.noughts.keys;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.time.temporal.ChronoUnit.MILLIS;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.EventLog;
import dev.noughts.players.BriefCache;
import dev.noughts.players.Name;
import dev.noughts.players.Token;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Issues, finds and revokes service keys. Each node remembers a key briefly, and so honours a revoked one that long. */
@Component
public final class ServiceKeys {
    private static final int MOST = 200;
    // Halfway through a restore, a good key must not pass for unknown.
    private static final String SELECT =
            "select id, name, scopes, created_at from service_key where players_are_whole() ";

    private final JdbcClient jdbc;
    private final EventLog<?> log;
    private final InstantSource clock;
    private final Cache<TokenHash, ServiceKey> recent;

    ServiceKeys(JdbcClient jdbc, EventLog<?> log, @Qualifier("sharedClock") InstantSource clock) {
        this.jdbc = jdbc;
        this.log = log;
        this.clock = clock;
        this.recent = BriefCache.lasting(Tokens.TRUSTED_FOR, log);
    }

    /** Gives the new key's id. */
    public UUID issue(Name name, List<Scope> scopes, Token token) {
        return jdbc.sql("""
                        insert into service_key select gen_random_uuid(), ?, ?, decode(?, 'hex'), ?
                        where (select count(*) from service_key) < ? returning id
                        """)
                .params(
                        name.text(),
                        scopes.stream().map(Words::of).toArray(String[]::new),
                        TokenHash.of(token.secret()).hex(),
                        Timestamp.from(clock.instant().truncatedTo(MILLIS)),
                        MOST)
                .query(UUID.class)
                .optional()
                .orElseThrow(() -> INVALID_REQUEST.because("There are " + MOST + " keys already. Revoke one first."));
    }

    /** Oldest first. */
    public List<ServiceKey> all() {
        return jdbc.sql(SELECT + "order by created_at, id")
                .query(ServiceKeys::read)
                .list();
    }

    public Optional<ServiceKey> withToken(TokenHash token) {
        return Optional.ofNullable(recent.get(
                token,
                unknown -> jdbc.sql(SELECT + "and token_hash = decode(?, 'hex')")
                        .param(token.hex())
                        .query(ServiceKeys::read)
                        .optional()
                        .orElse(null)));
    }

    public void revoke(UUID id) {
        log.durably(() -> {
            Optional<String> token = jdbc.sql(
                            "delete from service_key where id = ? returning encode(token_hash, 'hex')")
                    .param(id)
                    .query(String.class)
                    .optional();
            token.map(TokenHash::new).ifPresent(recent::invalidate);
            return id;
        });
    }

    private static ServiceKey read(ResultSet row, int number) throws SQLException {
        // A scope of a later release opens nothing here.
        List<Scope> scopes = Stream.of((String[]) row.getArray("scopes").getArray())
                .flatMap(word -> Words.parse(Scope.class, word).stream())
                .toList();
        return new ServiceKey(
                row.getObject("id", UUID.class),
                row.getString("name"),
                scopes,
                row.getTimestamp("created_at").toInstant());
    }
}
