package dev.noughts.log;

import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the log's rows. */
public final class EventTable {
    private static final String SELECT =
            "select position, stream, version, type, revision, at, data, command from event ";

    private final JdbcClient jdbc;

    EventTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public long head() {
        return jdbc.sql("select coalesce(max(position), 0) from event")
                .query(Long.class)
                .single();
    }

    public List<EventRow> after(long position, int limit) {
        return rows("where position > ? order by position limit ?", position, limit);
    }

    /** The events after a position; empty if the log has ended this era or lost this landmark. */
    Optional<List<EventRow>> after(long position, int limit, Era era, Landmark landmark) {
        List<EventRow> rows = after(position, limit);
        // Checked second, so that the rows are not from a later history.
        return continues(landmark, era) ? Optional.of(rows) : Optional.empty();
    }

    /** Whether the log has this landmark, and is in this era if one is given. */
    boolean continues(Landmark landmark, @Nullable Era era) {
        return jdbc.sql("""
                select (:era::text is null or log_era() is not distinct from :era) and (:position = 0
                    or exists (select from event where position = :position and stream = :stream and at = :at))
                """)
                .param("era", era == null ? null : era.id())
                .param("position", landmark.position())
                .param("stream", landmark.stream())
                .param("at", Timestamp.from(landmark.at()))
                .query(Boolean.class)
                .single();
    }

    List<EventRow> stream(UUID stream, int afterVersion) {
        return rows("where stream = ? and version > ? order by version", stream, afterVersion);
    }

    /** The first events of each of these streams, by version. */
    public List<EventRow> beginnings(Collection<UUID> streams, int events) {
        return rows("where stream = any(?) and version <= ? order by version", streams.toArray(UUID[]::new), events);
    }

    private List<EventRow> rows(String condition, Object... parameters) {
        return jdbc.sql(SELECT + condition)
                .params(parameters)
                .query((row, number) -> new EventRow(
                        row.getLong(1),
                        row.getObject(2, UUID.class),
                        row.getInt(3),
                        new EncodedEvent(
                                row.getString(4),
                                row.getInt(5),
                                row.getObject(6, OffsetDateTime.class).toInstant(),
                                row.getString(7)),
                        row.getString(8)))
                .list();
    }
}
