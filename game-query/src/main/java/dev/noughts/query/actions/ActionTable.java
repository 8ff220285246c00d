package dev.noughts.query.actions;

import dev.noughts.kernel.fairplay.Attribution;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the actions of which the log does not say who took them. */
@Component
public record ActionTable(JdbcClient jdbc) {
    public void add(Instant at, Attribution by, String action, @Nullable String target) {
        jdbc.sql(
                        "insert into admin_action (at, key, key_name, action, target) values (?, ?, ?, ?, ?) on conflict do nothing")
                .params(Timestamp.from(at.truncatedTo(ChronoUnit.MILLIS)), by.key(), by.keyName(), action)
                .param(target)
                .update();
    }
}
