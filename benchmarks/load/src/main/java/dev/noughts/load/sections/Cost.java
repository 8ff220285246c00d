package dev.noughts.load.sections;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.drive.Client;
import dev.noughts.load.drive.Load;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Database;
import dev.noughts.load.systems.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a move costs the database at peak load, with its share of starts, joins, views and the saga. */
final class Cost {
    private static final String OF_NOUGHTS =
            " from pg_stat_statements where dbid = (select oid from pg_database where datname = 'noughts')";

    private record Counter(String name, String query) {}

    private static final List<Counter> COUNTERS = List.of(
            // PostgreSQL 15 misses the repeats of a prepared CALL, so appends are counted by the lock that each takes.
            new Counter(
                    "statements",
                    "select coalesce(sum(calls), 0)" + OF_NOUGHTS
                            + " and (toplevel and query !~* '^(call|begin|commit)' or query = 'SELECT lock_log()')"),
            // Only a transaction that writes takes an id.
            new Counter("commits", "select pg_snapshot_xmax(pg_current_snapshot())"),
            new Counter("bytes of WAL", "select pg_current_wal_insert_lsn() - '0/0'"),
            new Counter("bytes of tables and indexes", "select pg_database_size('noughts')"));

    private Cost() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Players players = bench.noughts().players();
        Postgres postgres = bench.systems.postgres();
        postgres.countStatements(true);
        try {
            List<Row> rows = new ArrayList<>(perMove(bench, "between people", players.betweenPeople()));
            rows.addAll(perMove(bench, "against `classic`", players.againstClassic()));
            return rows;
        } finally {
            postgres.countStatements(false);
        }
    }

    private static List<Row> perMove(Bench bench, String kind, Client.Factory clients)
            throws IOException, InterruptedException, SQLException {
        Progress.say("Counting the cost of a move " + kind);
        Database database = bench.systems.postgres().main();
        Admin admin = bench.noughts().node().admin();
        database.run("select pg_stat_statements_reset()");
        List<Double> before = read(database);
        Load load = new Load(clients, Load.GAMES_AT_ONCE);
        try (load) {
            load.rateOver(bench.settings.round());
        }
        try (Admin.Watch watch = admin.watch()) {
            watch.awaitCaughtUp();
        }
        List<Double> after = read(database);
        Files.write(
                bench.systems
                        .folder()
                        .resolve("statements-"
                                + kind.replaceAll("\\W+", " ").strip().replace(' ', '-') + ".txt"),
                database.column(
                        "select format('%8s ms %8s calls  %s', round(total_exec_time), calls, regexp_replace(query, '\\s+', ' ', 'g'))"
                                + OF_NOUGHTS + " order by total_exec_time desc"));
        return IntStream.range(0, COUNTERS.size())
                .mapToObj(i -> new Row(
                        COUNTERS.get(i).name() + " per move " + kind,
                        Series.of((after.get(i) - before.get(i)) / load.moves())))
                .toList();
    }

    private static List<Double> read(Database database) throws SQLException {
        List<Double> values = new ArrayList<>();
        for (Counter counter : COUNTERS) {
            values.add(database.number(counter.query()));
        }
        return values;
    }
}
