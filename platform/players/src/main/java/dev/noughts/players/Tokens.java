package dev.noughts.players;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.sql.Columns;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Whose token is whose. Answers are kept briefly, which is why a replaced token outlives itself on other nodes. */
@Component
public final class Tokens {
    public static final Duration TRUSTED_FOR = Duration.ofSeconds(3);

    private final JdbcClient jdbc;
    private final Cache<TokenHash, PlayerId> owners;

    Tokens(JdbcClient jdbc, EventLog<?> log) {
        this.jdbc = jdbc;
        this.owners = BriefCache.lasting(TRUSTED_FOR, log);
    }

    public Optional<PlayerId> owner(TokenHash token) {
        return Optional.ofNullable(owners.get(
                token,
                unknown -> jdbc.sql("select id from player where players_are_whole() and token_hash = ?")
                        .param(token.bytes())
                        .query((row, number) -> new PlayerId(row.getString(1)))
                        .optional()
                        .orElse(null)));
    }

    /** Those of these tokens that still belong to someone. */
    public Set<TokenHash> current(Collection<TokenHash> tokens) {
        return Set.copyOf(Columns.of(tokens)
                .texts(TokenHash::hex)
                .query(
                        jdbc,
                        "select token_hash from player where players_are_whole() and token_hash = any(array(select decode(hex, 'hex') from %s as hex))",
                        (row, number) -> TokenHash.of(row.getBytes(1))));
    }

    /** Gives a person a new token; false if there is no such person. */
    public boolean replace(PlayerId player, Token token) {
        try {
            Optional<TokenHash> old = jdbc.sql("""
                            update player set token_hash = ?
                            from (select id, token_hash from player where id = ? and token_hash is not null for update) before
                            where player.id = before.id returning before.token_hash
                            """)
                    .params(token.hash().bytes(), player.value())
                    .query((row, number) -> TokenHash.of(row.getBytes(1)))
                    .optional();
            old.ifPresent(this::forget);
            return old.isPresent();
        } catch (DuplicateKeyException e) {
            throw Token.inUse();
        }
    }

    void forget(TokenHash token) {
        owners.invalidate(token);
    }
}
