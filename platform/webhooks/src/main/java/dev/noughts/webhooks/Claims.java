package dev.noughts.webhooks;

import dev.noughts.log.Era;
import dev.noughts.log.Node;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Which node serves each webhook, and how far it has come. As with a follower of the log, a claim passes on at once
 * when its owner has no connection left, else when it has not been renewed for 5 s. A node that has lost its claim
 * changes nothing.
 */
@Component
record Claims(JdbcClient jdbc, Node node) {
    // A position is beyond the log if a dump without webhooks was restored, and this comes before its migration.
    // It is no part of TAKE, which after waiting for a row would hold a new position against the log as it was before.
    private static final String PULL_BACK = """
            update webhook set position = log.head from (select coalesce(max(position), 0) as head from event) log
            where webhook.position > log.head
            """;

    // Both comparisons with now() allow for a clock that was set back. Rows are locked in one order on all nodes.
    private static final String TAKE = """
            update webhook set owner = :node, claimed_at = now()
            where id in (
                select id from webhook
                where not paused and log_era() = :era
                  and (retry_at is null or retry_at not between now() and now() + interval '2 minutes')
                  and (owner is null or owner = :node or abs(extract(epoch from now() - claimed_at)) > 5
                       or not exists (select from pg_stat_activity where application_name = owner))
                order by id for update)
            returning id, url, secret, position, last_error is not null as failing
            """;

    private static final String HELD = " where id = :id and owner = :node and log_era() = :era";

    // 1 s, doubling up to a minute, less up to a quarter so that retries spread out.
    private static final String BACK_OFF = """
            update webhook set owner = null, last_error = :error, failures = failures + 1,
                retry_at = now() + least(2 ^ least(failures, 6), 60) * (1 - random() / 4) * interval '1 second'
            """;

    /** Renews this node's claims, takes every webhook that is due and unserved, and gives them all. */
    List<Claim> take(Era era) {
        jdbc.sql(PULL_BACK).update();
        return jdbc.sql(TAKE)
                .param("node", node.name())
                .param("era", era.id())
                .query((row, number) -> new Claim(
                        row.getObject("id", UUID.class),
                        new ReceiverUrl(URI.create(row.getString("url"))),
                        new SigningSecret(row.getString("secret")),
                        row.getLong("position"),
                        row.getBoolean("failing"),
                        era))
                .list();
    }

    /** Whether it is still this node's, and no other has served the webhook beyond this position meanwhile. */
    boolean holds(Claim claim, long position) {
        return whileHeld(claim, "select exists (select from webhook" + HELD + " and position <= :position)")
                .param("position", position)
                .query(Boolean.class)
                .single();
    }

    /** Notes that the receiver has all up to this position. False if the claim is lost. */
    boolean advance(Claim claim, long position) {
        String sql = "update webhook set position = :position, failures = 0, retry_at = null, last_error = null";
        return whileHeld(claim, sql + HELD + " and position < :position")
                        .param("position", position)
                        .update()
                > 0;
    }

    /** Gives the claim up. Any node may make the next attempt, once it is due. False if the claim was lost. */
    boolean backOff(Claim claim, String error) {
        return whileHeld(claim, BACK_OFF + HELD).param("error", error).update() > 0;
    }

    private JdbcClient.StatementSpec whileHeld(Claim claim, String sql) {
        return jdbc.sql(sql)
                .param("id", claim.webhook())
                .param("node", node.name())
                .param("era", claim.era().id());
    }
}
