package dev.noughts.transfer;

import org.springframework.jdbc.core.simple.JdbcClient;

/** How many records of each kind a store or an export holds. */
public record Counts(long players, long events, long keys) {
    static Counts inStore(JdbcClient jdbc) {
        return jdbc.sql(
                        "select (select count(*) from player), (select count(*) from event), (select count(*) from request_key)")
                .query((row, number) -> new Counts(row.getLong(1), row.getLong(2), row.getLong(3)))
                .single();
    }
}
