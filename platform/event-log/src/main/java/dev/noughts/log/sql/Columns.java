package dev.noughts.log.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Many rows in one statement: each column travels as an array, and {@code unnest} makes them rows again. */
public final class Columns<R> {
    private final Collection<R> rows;
    private final List<Object> arrays = new ArrayList<>();
    private final StringJoiner unnest = new StringJoiner(", ", "unnest(", ")");

    private Columns(Collection<R> rows) {
        this.rows = rows;
    }

    /** A column's value in a row, or null. */
    public interface Value<R> {
        @Nullable
        Object of(R row);
    }

    public static <R> Columns<R> of(Collection<R> rows) {
        return new Columns<>(rows);
    }

    public Columns<R> texts(Value<R> value) {
        return written("text", value);
    }

    public Columns<R> uuids(Value<R> value) {
        return written("uuid", value);
    }

    public Columns<R> times(Value<R> value) {
        return written("timestamptz", value);
    }

    public Columns<R> flags(Value<R> value) {
        return written("boolean", value);
    }

    public Columns<R> nullableLongs(Value<R> value) {
        return written("bigint", value);
    }

    public Columns<R> longs(ToLongFunction<R> value) {
        return add("bigint", rows.stream().mapToLong(value).toArray());
    }

    public Columns<R> ints(ToIntFunction<R> value) {
        return add("integer", rows.stream().mapToInt(value).toArray());
    }

    public Columns<R> doubles(ToDoubleFunction<R> value) {
        return add("float8", rows.stream().mapToDouble(value).toArray());
    }

    /** Runs a statement in which {@code %s} stands for the rows, unless there are none. */
    public int update(JdbcClient jdbc, String sql) {
        return rows.isEmpty() ? 0 : statement(jdbc, sql).update();
    }

    /** Likewise, for a query. */
    public <T> List<T> query(JdbcClient jdbc, String sql, RowMapper<T> mapper) {
        return rows.isEmpty() ? List.of() : statement(jdbc, sql).query(mapper).list();
    }

    private JdbcClient.StatementSpec statement(JdbcClient jdbc, String sql) {
        return jdbc.sql(sql.replace("%s", unnest.toString())).params(arrays);
    }

    private Columns<R> written(String type, Value<R> value) {
        String[] column = new String[rows.size()];
        int i = 0;
        for (R row : rows) {
            column[i++] = Objects.toString(value.of(row), null);
        }
        return add(type, column);
    }

    private Columns<R> add(String type, Object array) {
        arrays.add(array);
        unnest.add("?::" + type + "[]");
        return this;
    }
}
