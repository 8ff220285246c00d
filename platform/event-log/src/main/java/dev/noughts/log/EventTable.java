package dev.noughts.log;

import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the log's rows. */
public final class EventTable {
    private static final String SELECT =
            "select position, stream, version, type, revision, at, data, command from event ";

    private static final String HOLDS =
            "(? = 0 or exists (select from event where position = ? and stream = ? and at = ?))";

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
        boolean sameLog = jdbc.sql("select log_era() is not distinct from ? and " + HOLDS)
                .params(
                        era.id(),
                        landmark.position(),
                        landmark.position(),
                        landmark.stream(),
                        Timestamp.from(landmark.at()))
                .query(Boolean.class)
                .single();
        return sameLog ? Optional.of(rows) : Optional.empty();
    }

    boolean continues(Landmark landmark) {
        return jdbc.sql("select " + HOLDS)
                .params(landmark.position(), landmark.position(), landmark.stream(), Timestamp.from(landmark.at()))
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
