package dev.noughts.log;

import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the log's rows. */
public final class EventTable {
    private static final String SELECT = "select position, stream, version, type, revision, at, data from event ";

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

    List<EventRow> stream(UUID stream, int afterVersion) {
        return rows("where stream = ? and version > ? order by version", stream, afterVersion);
    }

    List<EventRow> beginnings(Collection<UUID> streams, int events) {
        return rows("where stream = any(?) and version <= ? order by version", streams.toArray(UUID[]::new), events);
    }

    private List<EventRow> rows(String condition, Object... parameters) {
        return jdbc.sql(SELECT + condition)
                .params(parameters)
                .query((row, number) -> new EventRow(
                        row.getLong("position"),
                        row.getObject("stream", UUID.class),
                        row.getInt("version"),
                        new EncodedEvent(
                                row.getString("type"),
                                row.getInt("revision"),
                                row.getObject("at", OffsetDateTime.class).toInstant(),
                                row.getString("data"))))
                .list();
    }
}
