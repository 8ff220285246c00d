package dev.noughts.transfer;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.springframework.jdbc.core.simple.JdbcClient;

/** How many records of each kind a store or an export holds. Version 1 has only the first three. */
public record Counts(
        long players,
        long events,
        long keys,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long serviceKeys,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long webhooks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long blocks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long actions) {

    static Counts inStore(JdbcClient jdbc) {
        return jdbc.sql("""
                        select (select count(*) from player), (select count(*) from event), (select count(*) from request_key),
                               (select count(*) from service_key), (select count(*) from webhook),
                               (select count(*) from player_block), (select count(*) from admin_action)
                        """)
                .query((row, number) -> new Counts(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7)))
                .single();
    }
}
