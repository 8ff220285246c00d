package dev.noughts.faults.cluster;

import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** Three machines under Patroni, as docs/failover.md sets them up. Patroni alone decides which is the primary. */
public final class Replicated extends Postgres {
    private static final int MACHINES = 3;

    private final String secret = UUID.randomUUID().toString();
    private final String password = UUID.randomUUID().toString();
    private final Addresses addresses = new Addresses();
    private final List<Machine> machines = new CopyOnWriteArrayList<>();
    private boolean synchronous = true;

    /** Processes that are stopped for the time being. */
    public interface Frozen extends AutoCloseable {
        @Override
        void close();
    }

    public Replicated() throws IOException {}

    @Override
    void start(Path logs) throws IOException {
        // As root, the machines run as someone else, who must get through.
        folder.toFile().setExecutable(true, false);
        for (int index = 0; index < MACHINES; index++) {
            int machine = index;
            String name = "db" + (machine + 1);
            machines.add(new Machine(
                    folder.resolve(name),
                    logs.resolve(name + ".log"),
                    settings -> addresses
                            .fillIn(settings, machine)
                            .replace("@NAME@", name)
                            .replace("@SECRET@", secret)));
            machines.get(machine).startEtcd();
        }
        for (Machine machine : machines) {
            machine.startPatroni();
        }
        Patience.until("Patroni has made the cluster; see " + logs, this::hasEveryRole);
        try (Connection connection = connect(ports(), "postgres?targetServerType=primary");
                Statement statement = connection.createStatement()) {
            statement.execute("create role noughts login password '" + password + "'");
            statement.execute("create database noughts owner noughts");
        } catch (SQLException e) {
            throw new IllegalStateException("The database cannot be created", e);
        }
    }

    /** Waits until both standbys follow the primary, and Patroni has one that it may promote. */
    public void awaitWhole() {
        awaitPrimaryWith("select count(*) = 2 from pg_stat_replication where state = 'streaming'");
        Patience.until("Patroni has a role for each", this::hasEveryRole);
    }

    private void awaitPrimaryWith(String condition) {
        Patience.until(condition, () -> {
            try (Connection connection = connect()) {
                return rows(connection, condition, row -> row.getBoolean(1)).get(0);
            } catch (SQLException noPrimary) {
                return false;
            }
        });
    }

    private boolean hasEveryRole() {
        return Http.send(addresses.port(0, 8008), new Call("/cluster", Map.of(), null), Duration.ofSeconds(5))
                .body()
                .path("members")
                .valueStream()
                .filter(member -> member.path("state").asString("").matches("running|streaming"))
                .map(member -> member.path("role").asString(""))
                .sorted()
                .toList()
                .equals(List.of("leader", "replica", synchronous ? "sync_standby" : "replica"));
    }

    /** From now on a commit waits for no standby, and one is promoted however far behind it is. */
    public void makeAsynchronous() throws IOException {
        String change = "edit-config --force -s synchronous_mode=false -s maximum_lag_on_failover=1000000000";
        if (machines.get(0).patronictl(change).onExit().join().exitValue() != 0) {
            throw new IllegalStateException("patronictl refused to " + change);
        }
        synchronous = false;
        awaitPrimaryWith("select current_setting('synchronous_standby_names') = ''");
        awaitWhole();
    }

    /** The rows of both. */
    public <T> List<T> onStandbys(String sql, Row<T> reader) throws SQLException {
        List<Integer> standbys = new ArrayList<>(ports());
        standbys.remove(primary());
        List<T> rows = new ArrayList<>();
        for (int port : standbys) {
            try (Connection standby = connect(List.of(port), name())) {
                rows.addAll(rows(standby, sql, reader));
            }
        }
        return rows;
    }

    /** The standbys stay connected, and confirm nothing. */
    public Frozen freezeStandbys() throws SQLException {
        return freezeOnStandbys("select pid from pg_stat_wal_receiver");
    }

    /** The standbys confirm commits, and apply none. Patroni would undo pg_wal_replay_pause within a second. */
    public Frozen freezeReplay() throws SQLException {
        return freezeOnStandbys("select pid from pg_stat_activity where backend_type = 'startup'");
    }

    private Frozen freezeOnStandbys(String pids) throws SQLException {
        List<Long> processes = onStandbys(pids, row -> row.getLong(1));
        processes.forEach(Signal.STOP::sendTo);
        return () -> processes.forEach(Signal.CONT::sendTo);
    }

    /**
     * Lets them have what is committed, and then no more from this primary. It stops the senders, since frozen standbys
     * would find the WAL in their sockets afterwards.
     */
    public void holdStandbysBack() {
        long now = number("select pg_current_wal_lsn() - '0/0'");
        Patience.until(
                "the standbys have caught up",
                () -> number("select min(flush_lsn) - '0/0' from pg_stat_replication") >= now);
        rows("select pid from pg_stat_replication", row -> row.getLong(1)).forEach(Signal.STOP::sendTo);
    }

    /** Asks Patroni to change the primary, and returns at the promotion. */
    public void switchOver() throws IOException {
        awaitWhole();
        int old = primary();
        machines.get(old).patronictl("switchover --force");
        awaitSuccessorOf(old);
    }

    void kill(int machine) throws IOException {
        machines.get(machine).kill();
    }

    void restart(int machine) throws IOException {
        machines.get(machine).startEtcd();
        machines.get(machine).startPatroni();
    }

    void awaitSuccessorOf(int old) {
        Patience.until(
                "a standby is promoted",
                () -> IntStream.range(0, MACHINES)
                        .anyMatch(other -> other != old && !machines.get(other).isStandby()));
        awaitPrimaryWith("select true");
    }

    @Override
    public void crash() {
        // A machine that loses its source in the middle of pg_rewind needs an operator.
        awaitWhole();
        super.crash();
    }

    @Override
    List<Integer> ports() {
        return IntStream.range(0, MACHINES)
                .mapToObj(machine -> addresses.port(machine, 5432))
                .toList();
    }

    @Override
    int primary() {
        return ports().indexOf((int) number("select inet_server_port()"));
    }

    @Override
    String name() {
        return "noughts";
    }

    @Override
    public String password() {
        return password;
    }

    @Override
    Connection connect() throws SQLException {
        return connect(ports(), name() + "?targetServerType=primary&hostRecheckSeconds=0");
    }

    private Connection connect(List<Integer> ports, String database) throws SQLException {
        return DriverManager.getConnection(url(ports, database), "postgres", secret);
    }

    @Override
    void stop() throws IOException {
        for (Machine machine : machines) {
            machine.stop();
        }
    }
}
