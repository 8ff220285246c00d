package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class FirstStartTest {
    @TempDir
    Path temp;

    @Test
    void theBundledPostgresIsUnpackedOnceAndPrivately() throws Exception {
        Path dataDir = temp.resolve("Ada's games");
        try (Service service = Service.start(dataDir, Map.of(Installations.VARIABLE, "bundled"))) {
            assertThat(service.sql().run("SHOW server_version")).isEqualTo(BundledPostgres.VERSION);
        }
        Path bin = BundledPostgres.unpackedIn(dataDir.resolve("database")).bin();
        Path witness = Files.createFile(bin.resolve("witness"));

        try (Service service = Service.start(dataDir, Map.of(Installations.VARIABLE, ""))) {
            assertThat(service.sql().run("SHOW server_version")).startsWith(BundledPostgres.MAJOR + ".");
        }
        assertThat(witness).exists();
        assertThat(Files.getPosixFilePermissions(bin))
                .allMatch(right -> right.name().startsWith("OWNER"));
    }

    @Test
    void aHalfFinishedInitdbDoesNotPoisonTheFolder() throws Exception {
        Path dataDir = temp.resolve("data");
        Path failing = Scripts.postgres(temp.resolve("failing"), 17);
        Scripts.write(failing.resolve("initdb"), "echo 17 > \"$PGDATA/PG_VERSION\"; echo 'No space left'; exit 1");
        try (Service service = Service.start(dataDir, Map.of(Installations.VARIABLE, failing.toString()))) {
            assertThat(service.firstLine()).contains("could not create a database", "No space left");
        }

        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir)) {
            assertThat(Sql.on(database).run("SELECT 1")).isEqualTo("1");
        }
        assertThat(dataDir.resolve("database")).isDirectoryNotContaining("glob:**/unfinished-*");
    }

    @Test
    void aFileInPlaceOfTheFolderIsNamed() throws IOException {
        Path file = Files.createFile(temp.resolve("games"));

        assertThatThrownBy(() -> EmbeddedDatabase.start(file))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining(file + " is not a folder");
    }

    @Test
    void aDamagedDatabaseIsNeverReplaced() throws IOException {
        Path remains = Files.createDirectories(temp.resolve("database/cluster/base"));

        assertThatThrownBy(() -> EmbeddedDatabase.start(temp)).hasMessageContainingAll("damaged", "PG_VERSION");
        assertThat(remains).exists();
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootKeepsItsDataWhetherOrNotNamespacesAreRefused() throws Exception {
        assumeTrue(Program.run(Account.NOBODY.command("true")).succeeded(), "needs setpriv");
        Path dataDir = temp.resolve("data");
        try (Service service = Service.start(dataDir, refusing("unshare"))) {
            service.sql().run("CREATE TABLE kept AS SELECT 5 AS square");
            assertThat(Files.getAttribute(dataDir.resolve("database/cluster"), "unix:uid"))
                    .isEqualTo(65534);
        }
        try (EmbeddedDatabase database = EmbeddedDatabase.start(dataDir)) {
            assertThat(Sql.on(database).run("SELECT square FROM kept")).isEqualTo("5");
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootWithNoWayToStepDownIsToldWhatToDo() throws IOException {
        try (Service service = Service.start(temp.resolve("data"), refusing("unshare", "setpriv"))) {
            assertThat(service.firstLine()).contains("does not run as root", "Run as a plain user");
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootLeavesAnotherUsersFolderAsItIs() throws IOException {
        Path theirs = Files.createDirectory(temp.resolve("database"));
        Files.setAttribute(theirs, "unix:uid", 4321);

        assertThatThrownBy(() -> EmbeddedDatabase.start(temp)).hasMessageContaining("belongs to the user");
        assertThat(theirs).isEmptyDirectory();
    }

    private Map<String, String> refusing(String... programs) throws IOException {
        Path bin = temp.resolve("refusing");
        for (String program : programs) {
            Scripts.write(bin.resolve(program), "echo 'Operation not permitted'; exit 1");
        }
        return Map.of("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    }
}
