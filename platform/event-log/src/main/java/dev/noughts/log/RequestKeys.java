package dev.noughts.log;

import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Looks up the keys that appends have stored. */
public final class RequestKeys {
    private final JdbcClient jdbc;

    public RequestKeys(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The stream that a key's first request led to, and whether the present request is the same one. */
    public record Use(UUID stream, boolean sameRequest) {}

    /** Throws as an append with this key would. */
    public void requireUnused(RequestKey key) {
        if (earlierUse(key).isPresent()) {
            throw new KeyUsed();
        }
    }

    public Optional<Use> earlierUse(RequestKey key) {
        return jdbc.sql("select stream, fingerprint from request_key where id = ?")
                .param(key.id())
                .query((row, number) ->
                        new Use(row.getObject("stream", UUID.class), row.getLong("fingerprint") == key.fingerprint()))
                .optional();
    }
}
