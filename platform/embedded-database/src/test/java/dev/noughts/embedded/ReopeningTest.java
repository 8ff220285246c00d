package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One data folder goes through every mishap, since making one is the slow part. */
class ReopeningTest {
    private static Path dataDir;
    private static Path cluster;
    private static ClusterProcesses processes;

    @BeforeAll
    static void create(@TempDir Path temp) throws Exception {
        dataDir = temp.toRealPath().resolve("my games");
        cluster = dataDir.resolve("database/cluster");
        processes = new ClusterProcesses(cluster);
        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir)) {
            Sql.on(database).run("CREATE TABLE notes AS SELECT '李雷' AS note");
        }
    }

    @AfterEach
    void nothingIsLeftRunning() {
        assertThat(processes.all()).isEmpty();
    }

    @Test
    void closingTwiceDoesNotDisturbTheNextService() throws SQLException {
        EmbeddedDatabase first = EmbeddedDatabase.start(dataDir);
        first.close();
        assertThat(processes.pidFile()).as("removed by a clean shutdown").doesNotExist();

        try (EmbeddedDatabase second = EmbeddedDatabase.start(dataDir)) {
            first.close();
            assertThat(Sql.on(second).run("SELECT 1")).isEqualTo("1");
        }
    }

    @Test
    void theServerStopsWhenItsServiceIsKilled() throws Exception {
        Service service = serviceThatWrote("before the kill");
        service.kill();

        await().until(() -> processes.all().isEmpty());
        assertReopensWith("before the kill");
    }

    @Test
    void anOrphanedServerIsReplaced() throws Exception {
        Service service = serviceThatWrote("before the orphan");
        service.killWithItsChildren();
        assertThat(service.sql().run("SELECT 1")).isEqualTo("1");

        assertReopensWith("before the orphan");
    }

    @Test
    void aCommitOutlivesTheKillingOfEverything() throws Exception {
        Service service = serviceThatWrote("before the crash");
        service.killWithItsChildren();
        processes.all().forEach(ProcessHandle::destroyForcibly);

        assertReopensWith("before the crash");
    }

    @Test
    void aStrangerThatReusesTheOldProcessIdIsLeftAlone() throws Exception {
        Process stranger = new ProcessBuilder("cat").start();
        try {
            Files.write(processes.pidFile(), List.of(Long.toString(stranger.pid()), cluster.toString()));
            assertReopensWith("李雷");
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }

    @Test
    void aCopyThatLostItsPasswordAndItsModeStillOpens() throws Exception {
        Files.delete(dataDir.resolve("database/password"));
        PrivateFiles.setMode(cluster, "rwxrwxrwx");

        assertReopensWith("李雷");
    }

    @ParameterizedTest
    @CsvSource({"rwxr-xr-x, rw-r--r--", "r-xr-xr-x, r--r--r--"})
    void aCopyWithoutItsEmptyFoldersAndWithOtherModesOpensAndIsPrivateAgain(String folderMode, String fileMode)
            throws Exception {
        Path password = dataDir.resolve("database/password");
        PrivateFiles.setMode(password, fileMode);
        try (Stream<Path> tree = Files.walk(cluster)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(path) && PathUtils.isEmptyDirectory(path)) {
                    Files.delete(path);
                } else {
                    PrivateFiles.setMode(path, Files.isDirectory(path) ? folderMode : fileMode);
                }
            }
        }
        assertThat(cluster.resolve("pg_notify")).doesNotExist();

        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir)) {
            // A checkpoint looks into folders that a start does not.
            Sql.on(database).run("CHECKPOINT");
        }
        assertReopensWith("李雷");
        assertThat(Files.getPosixFilePermissions(password)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Duser.language=ar -Duser.country=EG", "-Duser.language=tr -Duser.timezone=IST"})
    void theJvmsLocaleAndTimeZoneDoNotMatter(String options) throws Exception {
        try (Service service = Service.start(dataDir, Map.of("JAVA_TOOL_OPTIONS", options))) {
            assertThat(service.sql().run("SELECT note FROM notes WHERE note = '李雷'"))
                    .isEqualTo("李雷");
        }
    }

    @Test
    void settingsMeantForAnotherPostgresAreIgnored() throws Exception {
        var foreign = Map.of("PGDATA", "/nowhere", "PGPORT", "nonsense", "LC_TIME", "xx_XX.UTF-8");
        try (Service service = Service.start(dataDir, foreign)) {
            assertThat(service.sql().run("SELECT note FROM notes WHERE note = '李雷'"))
                    .isNotNull();
        }
    }

    @Test
    void aServerThatWillNotStartSaysWhyAndFreesTheFolder() throws Exception {
        Path settings = cluster.resolve("postgresql.auto.conf");
        Files.writeString(settings, "shared_bufers = 1GB\n");
        try {
            assertThatThrownBy(() -> EmbeddedDatabase.start(dataDir))
                    .isInstanceOf(CannotStart.class)
                    .hasMessageContainingAll("postgresql.auto.conf", "contains errors", "postgres.log");
        } finally {
            Files.writeString(settings, "");
        }
        assertReopensWith("李雷");
    }

    private static Service serviceThatWrote(String note) throws IOException, SQLException {
        Service service = Service.start(dataDir);
        service.sql().run("INSERT INTO notes VALUES ('" + note + "')");
        return service;
    }

    private static void assertReopensWith(String note) throws SQLException {
        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir)) {
            assertThat(Sql.on(database).run("SELECT count(*) FROM notes WHERE note = '" + note + "'"))
                    .isEqualTo("1");
        }
    }
}
