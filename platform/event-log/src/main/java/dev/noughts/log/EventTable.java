package dev.noughts.log;

import static java.util.Objects.requireNonNull;

import dev.noughts.log.sql.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the log's rows. */
public final class EventTable {
    private static final String SELECT =
            "select position, stream, version, type, revision, at, data, command from event ";

    // The inner order keeps the planner from turning these look-ups into a scan of the log.
    private static final String STREAMS = "select e.* from %s as s(id, after), lateral (" + SELECT
            + "where stream = s.id and version > s.after order by version) e order by e.version";

    private final JdbcClient jdbc;

    public EventTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public long head() {
        return jdbc.sql("select coalesce(max(position), 0) from event")
                .query(Long.class)
                .single();
    }

    public List<EventRow> after(long position, int limit) {
        return after(position, limit, row -> row);
    }

    /** The same, with each row converted as it is read, so that a long page's are not all kept. */
    public <T> List<T> after(long position, int limit, Function<EventRow, T> convert) {
        return jdbc.sql(SELECT + "where position > ? order by position limit ?")
                .params(position, limit)
                .query((row, number) -> convert.apply(read(row, number)))
                .list();
    }

    /** How many events of these types follow a position. It stops reading once it has found the most. */
    public int count(Collection<String> types, long position, int most) {
        return jdbc.sql("""
                        select count(*) from (
                            select from event where position > ? and type = any(?) order by position limit ?) found
                        """)
                .params(position, types.toArray(String[]::new), most)
                .query(Integer.class)
                .single();
    }

    /** Whether the next events after a position are all of these types. */
    public boolean hasOnly(Collection<String> types, long position, int events) {
        return jdbc.sql("""
                        select (select true from event where position > ? and position <= ? and type <> all(?)
                                order by position limit 1) is null
                        """)
                .params(position, position + events, types.toArray(String[]::new))
                .query(Boolean.class)
                .single();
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

    /** Each of these streams' events after a version of its own. */
    public Map<UUID, List<EventRow>> streams(Map<UUID, Integer> afterVersions) {
        if (afterVersions.size() == 1) {
            // The usual case, for which PostgreSQL keeps its plan.
            UUID only = afterVersions.keySet().iterator().next();
            return Map.of(
                    only,
                    rows(
                            "where stream = ? and version > ? order by version",
                            only,
                            requireNonNull(afterVersions.get(only))));
        }
        return Columns.of(afterVersions.keySet())
                .uuids(stream -> stream)
                .longs(afterVersions::get)
                .query(jdbc, STREAMS, EventTable::read)
                .stream()
                .collect(Collectors.groupingBy(EventRow::stream));
    }

    /** The next events of one stream, for those whose streams are too long to read at once. */
    public List<EventRow> ofStream(UUID stream, int afterVersion, int limit) {
        return rows("where stream = ? and version > ? order by version limit ?", stream, afterVersion, limit);
    }

    /** The first events of each of these streams, by version. */
    public List<EventRow> beginnings(Collection<UUID> streams, int events) {
        return rows("where stream = any(?) and version <= ? order by version", streams.toArray(UUID[]::new), events);
    }

    private List<EventRow> rows(String condition, Object... parameters) {
        return jdbc.sql(SELECT + condition)
                .params(parameters)
                .query(EventTable::read)
                .list();
    }

    private static EventRow read(ResultSet row, int number) throws SQLException {
        Instant at = row.getObject(6, OffsetDateTime.class).toInstant();
        EncodedEvent event = new EncodedEvent(row.getString(4), row.getInt(5), at, row.getString(7));
        return new EventRow(row.getLong(1), row.getObject(2, UUID.class), row.getInt(3), event, row.getString(8));
    }
}
