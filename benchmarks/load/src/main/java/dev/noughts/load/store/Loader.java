package dev.noughts.load.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.load.report.Progress;
import dev.noughts.load.systems.Database;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;
import tools.jackson.databind.json.JsonMapper;

/** Copies players and their history into a migrated database that no node is using. */
final class Loader {
    private final Database database;
    private final int size;
    private final Map<Object, String> jsonOfMoves = new HashMap<>();
    private long position;

    private interface Rows {
        void write(Writer out, int number) throws IOException;
    }

    Loader(Database database, int size) {
        this.database = database;
        this.size = size;
    }

    void load() throws IOException, SQLException {
        database.run("create unlogged table new_player (id text, name text)");
        copy(
                "Players",
                "new_player",
                "id, name",
                (out, number) -> out.write(History.player(number) + "\tPlayer " + number + "\n"));
        withoutIndexes("player", () -> database.run("""
                insert into player (id, name, name_key, token_hash)
                select id, name, sha256(lower(name)::bytea), sha256(gen_random_uuid()::text::bytea) from new_player""", "drop table new_player"));

        History history = new History(size, Instant.now().minus(Duration.ofHours(1)));
        withoutIndexes(
                "event",
                () -> copy(
                        "Games",
                        "event",
                        "position, at, stream, version, revision, type, data",
                        (out, number) -> writeGame(out, history.events(number))));

        // No game is open, so the saga and the clocks have nothing to learn; the views are left to the rebuild.
        database.run(
                "update follower set position = (select max(position) from event)",
                "vacuum analyze player",
                "analyze event");
    }

    private void writeGame(Writer out, List<GameEvent> events) throws IOException {
        String stream = events.get(0).gameId().toString();
        int version = 0;
        for (GameEvent event : events) {
            EventFormat.Written written = EventFormat.write(event);
            String data = event instanceof SquareClaimed move
                    ? jsonOfMoves.computeIfAbsent(List.of(move.mark(), move.square()), same -> json(written))
                    : json(written);
            position++;
            version++;
            out.write(position + "\t" + event.at() + "\t" + stream + "\t" + version + "\t" + written.revision() + "\t"
                    + written.type() + "\t" + data + "\n");
        }
    }

    private static String json(EventFormat.Written written) {
        return JsonMapper.shared().writeValueAsString(written.data());
    }

    /** Rows copied into a table emptied in the same transaction can be frozen at once, which spares a vacuum. */
    private void copy(String what, String table, String columns, Rows rows) throws IOException, SQLException {
        Progress progress = new Progress(what, size);
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("truncate " + table);
            String sql = "copy " + table + " (" + columns + ") from stdin with (freeze)";
            try (Writer out = new BufferedWriter(new OutputStreamWriter(
                    new PGCopyOutputStream(connection.unwrap(PGConnection.class), sql), UTF_8))) {
                for (int number = 0; number < size; number++) {
                    rows.write(out, number);
                    progress.reach(number);
                }
            }
            connection.commit();
        }
    }

    private interface Work {
        void run() throws IOException, SQLException;
    }

    /** Building an index afterwards is several times quicker than keeping it up row by row. */
    private void withoutIndexes(String table, Work work) throws IOException, SQLException {
        String indexes = " from pg_index i left join pg_constraint c on c.conindid = i.indexrelid where i.indrelid = '"
                + table + "'::regclass";
        List<String> create = database.column("""
                select case when c.oid is null then pg_get_indexdef(indexrelid)
                    else format('alter table %s add constraint %I %s', indrelid::regclass, conname, pg_get_constraintdef(c.oid)) end""" + indexes);
        List<String> drop = database.column("""
                select case when c.oid is null then 'drop index ' || indexrelid::regclass
                    else format('alter table %s drop constraint %I', indrelid::regclass, conname) end""" + indexes);
        database.run(drop.toArray(String[]::new));
        work.run();
        for (String sql : create) {
            Progress.say("Indexing: " + sql);
            database.run("set maintenance_work_mem = '512MB'", sql);
        }
    }
}
