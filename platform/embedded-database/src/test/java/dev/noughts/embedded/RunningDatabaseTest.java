package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningDatabaseTest {
    private static Path dataDir;
    private static Path log;
    private static EmbeddedDatabase database;
    private static Sql sql;

    @BeforeAll
    static void start(@TempDir Path temp) throws IOException {
        dataDir = temp.toRealPath().resolve("Ada's games/noughts");
        log = dataDir.resolve("database/postgres.log");
        database = EmbeddedDatabase.start(dataDir);
        sql = Sql.on(database);
    }

    @AfterAll
    static void stop() {
        database.close();
    }

    @ParameterizedTest
    @CsvSource({
        "fsync, on",
        "synchronous_commit, on",
        "full_page_writes, on",
        "data_checksums, on",
        "server_encoding, UTF8",
        "listen_addresses, 127.0.0.1",
        "unix_socket_directories, ''",
        "max_connections, 200",
        "jit, off"
    })
    void isDurableAndLocal(String setting, String value) throws SQLException {
        assertThat(sql.run("SHOW " + setting)).isEqualTo(value);
    }

    @Test
    void letsNobodyInWithoutThePassword() throws SQLException {
        assertThat(sql.run("SELECT string_agg(DISTINCT auth_method, ',') FROM pg_hba_file_rules"))
                .isEqualTo("scram-sha-256");
        assertThatThrownBy(() -> new Sql(database.jdbcUrl(), "wrong").connect())
                .hasMessageContaining("password authentication failed");
    }

    @ParameterizedTest
    @CsvSource({"., rwx------", "database, rwx------", "database/password, rw-------"})
    void keepsItsFilesToTheirOwner(String file, String mode) throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(dataDir.resolve(file))))
                .isEqualTo(mode);
    }

    @Test
    void tellsASecondServiceThatTheFolderIsInUse() throws Exception {
        String message = "Another Noughts service is already using the data folder " + dataDir;
        assertThatThrownBy(() -> EmbeddedDatabase.start(dataDir.resolve("../noughts")))
                .isInstanceOf(CannotStart.class)
                .hasMessageStartingWith(message);
        try (Service second = Service.start(dataDir)) {
            assertThat(second.firstLine()).startsWith(message);
        }
        assertThat(sql.run("SELECT 1")).isEqualTo("1");
    }

    @Test
    void logsNoValueOfAFailedStatement() throws Exception {
        try (Connection connection = sql.connect();
                PreparedStatement cast = connection.prepareStatement("SELECT ?::uuid")) {
            cast.setString(1, "a-player's-token");
            assertThatThrownBy(cast::execute).hasMessageContaining("a-player's-token");
        }
        sql.run("DO $$ BEGIN RAISE LOG 'still logging'; END $$");

        assertThat(log).content().contains("still logging").doesNotContain("token");
    }

    @Test
    void itsProcessesAreFoundWithPsTooAsOnMacOs() throws SQLException {
        assumeTrue(Files.exists(Path.of("/bin/ps")), "needs ps");
        ClusterProcesses processes = new ClusterProcesses(dataDir.resolve("database/cluster"));
        String backend = sql.run("SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'");

        assertThat(processes.allByPs())
                .map(ProcessHandle::pid)
                .contains(
                        Long.valueOf(backend),
                        processes.postmaster().orElseThrow().pid());
        assertThat(new ClusterProcesses(dataDir.resolve("another")).allByPs()).isEmpty();
    }

    @Test
    void keepsItsLogShort() throws Exception {
        Files.writeString(log, "chatter\n", StandardOpenOption.APPEND);
        // In one step, so that nothing is still being written after the trim.
        try (var file = new RandomAccessFile(log.toFile(), "rw")) {
            file.setLength(2 * ServerLog.LIMIT_BYTES);
        }
        await().until(() -> Files.size(log) < ServerLog.LIMIT_BYTES);
        sql.run("DO $$ BEGIN RAISE LOG 'after the trim'; END $$");

        assertThat(log).content().contains("after the trim").hasSizeLessThan(1000);
        assertThat(log.resolveSibling("postgres.log.1")).content().contains("chatter");
    }

    @Test
    void comesBackAtTheSameAddressWhenKilledInTheMiddleOfAQuery() throws Exception {
        sql.run("CREATE TABLE kept AS SELECT 5 AS square");
        try (Connection busy = sql.connect()) {
            // A backend that only computes never notices its postmaster's death, and would block the next one.
            CompletableFuture<Throwable> spinning = CompletableFuture.supplyAsync(() -> spin(busy));
            await().until(() -> sql.run("SELECT pid FROM pg_stat_activity WHERE query LIKE 'DO%LOOP%'") != null);

            new ClusterProcesses(dataDir.resolve("database/cluster"))
                    .postmaster()
                    .orElseThrow()
                    .destroyForcibly();

            assertThat(spinning.get()).hasMessageContaining("I/O error");
        }
        await().ignoreExceptions().until(() -> sql.run("SELECT square FROM kept"), "5"::equals);
    }

    private static Throwable spin(Connection connection) {
        try {
            connection.createStatement().execute("SET statement_timeout = '30s'");
            connection.createStatement().execute("DO $$ BEGIN LOOP END LOOP; END $$");
            return null;
        } catch (SQLException e) {
            return e;
        }
    }
}
