package dev.noughts.webhooks;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import dev.noughts.kernel.text.Words;
import dev.noughts.log.EventLog;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds, lists, resumes and removes webhooks. Ids are taken as a user typed them. */
@Component
public record Webhooks(JdbcClient jdbc, EventLog<?> log, Outbox outbox) {
    private static final int MOST = 50;
    // Counting reads the log, and must not cost more the longer a receiver is dead.
    private static final int LARGEST_BACKLOG = 1000;

    private record Row(
            UUID id,
            String url,
            String secret,
            long position,
            boolean paused,
            @Nullable String lastError) {}

    /** Gives the id of a new webhook, which starts at the log's head. Needs a transaction. */
    public UUID add(ReceiverUrl url) {
        // So that two at once cannot both take the last place.
        jdbc.sql("lock table webhook in share row exclusive mode").update();
        return jdbc.sql("""
                        insert into webhook (id, url, secret, created_at, position)
                        select gen_random_uuid(), ?, ?, now(), ? where (select count(*) from webhook) < ? returning id
                        """)
                .params(
                        url.uri().toString(),
                        SigningSecret.random().text(),
                        log.table().head(),
                        MOST)
                .query(UUID.class)
                .optional()
                .orElseThrow(
                        () -> INVALID_REQUEST.because("There are " + MOST + " webhooks already. Remove one first."));
    }

    /** Oldest first. */
    public List<WebhookStatus> all() {
        return rows().stream().map(this::statusOf).toList();
    }

    public WebhookStatus status(String id) {
        return statusOf(find(id));
    }

    public SigningSecret secret(String id) {
        return new SigningSecret(find(id).secret());
    }

    /** Also ends the wait after a failure. The error stays until an attempt succeeds. */
    public void resume(String id) {
        change(find(id), "update webhook set paused = false, failures = 0, retry_at = null where id = ?");
    }

    public void remove(String id) {
        change(find(id), "delete from webhook where id = ?");
    }

    private void change(Row webhook, String sql) {
        log.durably(jdbc.sql(sql).param(webhook.id())::update);
    }

    private Row find(String id) {
        return rows().stream()
                .filter(row -> row.id().toString().equalsIgnoreCase(id.strip()))
                .findAny()
                .orElseThrow(() -> NOT_FOUND.because(
                        "There is no webhook " + Words.quote(id) + ". Check the id: it may have been removed."));
    }

    private List<Row> rows() {
        return jdbc.sql("select id, url, secret, position, paused, last_error from webhook order by created_at, id")
                .query(Row.class)
                .list();
    }

    private WebhookStatus statusOf(Row row) {
        String url = new ReceiverUrl(URI.create(row.url())).toString();
        int backlog = outbox.countAfter(row.position(), LARGEST_BACKLOG);
        return new WebhookStatus(row.id(), url, row.paused(), backlog, row.lastError());
    }
}
