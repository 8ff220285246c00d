package dev.noughts.log;

import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;
import org.springframework.jdbc.support.JdbcUtils;

/** The writer's own connection, and the procedures that it calls. */
final class AppendCall implements AutoCloseable {
    private static final long TRUSTED_IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final String RESOLUTION_UNKNOWN = "08007";
    private static final Append.Outcome[] OUTCOMES = Append.Outcome.values();

    // The plans are made once, perhaps on an empty log, so they must not be allowed to scan it.
    private static final String SESSION = """
            set client_min_messages = warning;
            set plan_cache_mode = force_generic_plan;
            set enable_seqscan = off;
            set lock_timeout = '4s';
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'
            """;

    private final Node node;
    private @Nullable Connection connection;
    private long lastUsed;

    AppendCall(Node node) {
        this.node = node;
    }

    /** The log's last position before the batch, and what became of each append. */
    record Result(long head, List<Append.Outcome> outcomes) {}

    Result execute(Era era, List<? extends Append<?>> batch) throws SQLException {
        try (PreparedStatement call =
                connection().prepareStatement("call append_batch(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, null, null)")) {
            call.setString(1, era.id());
            bind(call, batch);
            try (ResultSet row = call.executeQuery()) {
                row.next();
                requireConfirmed(call.getWarnings());
                lastUsed = System.nanoTime();
                Array outcomes = row.getArray(2);
                if (outcomes == null) {
                    return new Result(row.getLong(1), Collections.nCopies(batch.size(), Append.Outcome.ERA_ENDED));
                }
                Stream<Integer> codes = Stream.of((Integer[]) outcomes.getArray());
                return new Result(
                        row.getLong(1), codes.map(code -> OUTCOMES[code]).toList());
            }
        } catch (SQLException e) {
            close();
            throw e;
        }
    }

    /** Fails if appends would, from their rows to their commit, and stores nothing. */
    void rehearse(Era era) throws SQLException {
        try (Statement call = connection().createStatement()) {
            call.execute("call rehearse_append()");
        } catch (SQLException e) {
            close();
            throw e;
        }
        execute(
                era,
                List.of(new Append<>(
                        era, UUID.randomUUID(), 0, List.of(), List.of(), null, null, new CompletableFuture<>())));
    }

    // When its wait for the standby is cancelled, PostgreSQL reports success and a warning, in the server's language.
    private static void requireConfirmed(@Nullable SQLWarning first) throws SQLException {
        for (SQLWarning warning = first; warning != null; warning = warning.getNextWarning()) {
            ServerErrorMessage said = warning instanceof PSQLWarning sql ? sql.getServerErrorMessage() : null;
            if (said != null && "SyncRepWaitForLSN".equals(said.getRoutine())) {
                throw new SQLException(said.getMessage(), RESOLUTION_UNKNOWN);
            }
        }
    }

    private static void bind(PreparedStatement call, List<? extends Append<?>> batch) throws SQLException {
        List<EncodedEvent> events =
                batch.stream().flatMap(append -> append.encoded().stream()).toList();
        List<Optional<RequestKey>> keys =
                batch.stream().map(append -> Optional.ofNullable(append.key())).toList();
        Object[] arrays = {
            batch.stream().map(Append::stream).toArray(UUID[]::new),
            batch.stream().mapToInt(Append::version).toArray(),
            batch.stream().mapToInt(append -> append.encoded().size()).toArray(),
            keys.stream().map(key -> key.map(RequestKey::id).orElse(null)).toArray(UUID[]::new),
            keys.stream()
                    .mapToLong(key -> key.map(RequestKey::fingerprint).orElse(0L))
                    .toArray(),
            batch.stream().map(Append::command).toArray(String[]::new),
            IntStream.range(0, batch.size())
                    .flatMap(i -> batch.get(i).versions().map(event -> i + 1))
                    .toArray(),
            batch.stream().flatMapToInt(Append::versions).toArray(),
            events.stream().mapToLong(event -> event.at().toEpochMilli()).toArray(),
            events.stream().mapToInt(EncodedEvent::revision).toArray(),
            events.stream().map(EncodedEvent::type).toArray(String[]::new),
            events.stream().map(EncodedEvent::json).toArray(String[]::new)
        };
        for (int i = 0; i < arrays.length; i++) {
            call.setObject(2 + i, arrays[i]);
        }
    }

    private Connection connection() throws SQLException {
        // The database may have restarted while nothing was written; that should not cost a command.
        if (connection != null && System.nanoTime() - lastUsed > TRUSTED_IDLE_NANOS && !connection.isValid(1)) {
            close();
        }
        if (connection == null) {
            connection = node.connect();
            try (Statement statement = connection.createStatement()) {
                statement.execute(SESSION);
            }
        }
        return connection;
    }

    @Override
    public void close() {
        JdbcUtils.closeConnection(connection);
        connection = null;
    }
}
