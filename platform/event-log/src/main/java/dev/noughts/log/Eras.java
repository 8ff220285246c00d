package dev.noughts.log;

import dev.noughts.log.sql.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the present era from the database, and records there what a node finds to be lost. */
record Eras(JdbcClient jdbc) {
    private static final Logger LOG = LoggerFactory.getLogger(Eras.class);

    // The table's oid shows a restore even if no node was there to see it.
    private static final String PRESENT = """
            select log_era() as id, id || '-' || 'event'::regclass::oid as epoch, kept, lost, position, stream, at,
                   (select coalesce(max(position), 0) from follower) as followed
            from log_epoch left join (select * from event order by position desc limit 1) newest on true
            where log_era() is not null
            """;

    // Every node finds the same loss, and only the first, or one that knows of more, changes the epoch.
    private static final String RECORD_LOSS = """
            update log_epoch set id = gen_random_uuid(), changed_on = log_server(), kept = :kept, lost = :lost
            where starts_with(:known, id::text) or changed_on is distinct from log_server() or lost < :lost
            """;

    private record Present(Era era, Landmark newest, long followed) {}

    /** An empty tail at the log's end, for a node that knew the log as {@code old} has it. */
    <E> Tail<E> begin(@Nullable Tail<E> old) {
        Present present = present();
        long head = present.newest().position();
        String known = old == null ? "" : old.era().epoch();
        if (old != null && !new EventTable(jdbc).continues(old.newest(), null)) {
            List<Landmark> remembered = old.landmarks();
            long oldest = remembered.get(0).position();
            long kept = lastOf(remembered).orElse(Math.min(head, oldest - 1));
            present = recordLoss(known, kept, old.newest().position());
        } else if (present.followed() > head) {
            present = recordLoss("", head, present.followed());
        }
        return new Tail<>(present.era(), present.newest());
    }

    /** Tells every node and reader that this is another log, once the caller's transaction commits. */
    String changeEpoch() {
        jdbc.sql("update log_epoch set id = gen_random_uuid(), kept = 0, lost = 0")
                .update();
        return present().era().epoch();
    }

    private Present recordLoss(String known, long kept, long lost) {
        jdbc.sql(RECORD_LOSS)
                .param("known", known)
                .param("kept", kept)
                .param("lost", lost)
                .update();
        Present present = present();
        LOG.warn(
                "The log has lost events: at least those at positions {} to {}. Its epoch is now {}",
                kept + 1,
                lost,
                present.era().epoch());
        return present;
    }

    /** The last of these that is still in the log. */
    private Optional<Long> lastOf(List<Landmark> landmarks) {
        return Columns.of(landmarks)
                .longs(Landmark::position)
                .uuids(Landmark::stream)
                .times(Landmark::at)
                .query(jdbc, """
                        select position from %s as known(position, stream, at) join event using (position, stream, at)
                        order by position desc limit 1
                        """, (row, number) -> row.getLong(1))
                .stream()
                .findFirst();
    }

    private Present present() {
        return jdbc.sql(PRESENT).query(Eras::read).optional().orElseThrow(Eras::notWhole);
    }

    private static Present read(ResultSet row, int number) throws SQLException {
        Era era = new Era(row.getString("id"), row.getString("epoch"), row.getLong("kept"), row.getLong("lost"));
        Timestamp at = row.getTimestamp("at");
        Landmark newest = at == null
                ? Landmark.START
                : new Landmark(row.getLong("position"), row.getObject("stream", UUID.class), at.toInstant());
        return new Present(era, newest, row.getLong("followed"));
    }

    static LogUnavailable notWhole() {
        return new LogUnavailable("The log is not whole: a restore is under way, or was cut short", null);
    }
}
