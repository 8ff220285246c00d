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
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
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

    // A plain loop, since every command waits for this one thread.
    private static void bind(PreparedStatement call, List<? extends Append<?>> batch) throws SQLException {
        int total = batch.stream().mapToInt(append -> append.encoded().size()).sum();
        UUID[] streams = new UUID[batch.size()];
        int[] versions = new int[batch.size()];
        int[] sizes = new int[batch.size()];
        @Nullable UUID[] keys = new UUID[batch.size()];
        long[] fingerprints = new long[batch.size()];
        @Nullable String[] commands = new String[batch.size()];
        int[] appends = new int[total];
        int[] eventVersions = new int[total];
        long[] millis = new long[total];
        int[] revisions = new int[total];
        String[] types = new String[total];
        String[] datas = new String[total];
        for (int i = 0, e = 0; i < batch.size(); i++) {
            Append<?> append = batch.get(i);
            streams[i] = append.stream();
            versions[i] = append.version();
            keys[i] = append.key() == null ? null : append.key().id();
            fingerprints[i] = append.key() == null ? 0 : append.key().fingerprint();
            commands[i] = append.command();
            for (EncodedEvent event : append.encoded()) {
                appends[e] = i + 1;
                eventVersions[e] = versions[i] + ++sizes[i];
                millis[e] = event.at().toEpochMilli();
                revisions[e] = event.revision();
                types[e] = event.type();
                datas[e++] = event.json();
            }
        }
        setFrom(2, call, streams, versions, sizes, keys, fingerprints, commands);
        setFrom(8, call, appends, eventVersions, millis, revisions, types, datas);
    }

    private static void setFrom(int first, PreparedStatement call, Object... arrays) throws SQLException {
        for (int i = 0; i < arrays.length; i++) {
            call.setObject(first + i, arrays[i]);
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
