package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationsTest {
    private static final OptionalInt NO_DATA = OptionalInt.empty();

    @TempDir
    Path temp;

    @Test
    void newDataTakesTheFirstServerOnThePathThatIsNewEnough() throws IOException {
        Path clientOnly = postgres(19);
        Files.delete(clientOnly.resolve("postgres"));
        String path = String.join(File.pathSeparator, "", "" + clientOnly, "" + postgres(14), "" + postgres(16));

        assertThat(Installations.of(Platform.LINUX, Map.of("PATH", path)).choose(NO_DATA, temp))
                .isEqualTo(new Installation(postgres(16), 16));
    }

    @Test
    void onlyWindowsFindsThePathInAnyCase() throws IOException {
        Map<String, String> environment = Map.of("Path", postgres(16).toString());

        assertThat(Installations.of(Platform.WINDOWS, environment).binFolders()).startsWith(postgres(16));
        assertThat(Installations.of(Platform.LINUX, environment).binFolders()).doesNotContain(postgres(16));
    }

    @Test
    void existingDataTakesTheMajorThatMadeIt() throws IOException {
        Installations both = new Installations("", List.of(postgres(17), postgres(15)));

        assertThat(both.choose(OptionalInt.of(15), temp).major()).isEqualTo(15);
    }

    @Test
    void aCondaEnvironmentIsSearched() throws IOException {
        Map<String, String> conda =
                Map.of("CONDA_PREFIX", postgres(99).getParent().toString());

        assertThat(Installations.of(Platform.LINUX, conda)
                        .choose(OptionalInt.of(99), temp)
                        .bin())
                .isEqualTo(postgres(99));
    }

    @Test
    void aMissingMajorIsNamed() throws IOException {
        Installations other = new Installations("", List.of(postgres(17)));

        assertThatThrownBy(() -> other.choose(OptionalInt.of(16), temp))
                .hasMessage("The data folder was made by PostgreSQL 16, which was not found."
                        + " Install PostgreSQL 16, or set NOUGHTS_POSTGRES to its bin folder.");
    }

    @Test
    void theVariableOverrulesWhatIsInstalledAndMayLeaveOutBin() throws IOException {
        Installations asked = new Installations(postgres(16).getParent().toString(), List.of(postgres(17)));

        assertThat(asked.choose(NO_DATA, temp).major()).isEqualTo(16);
    }

    @Test
    void aVariableThatCannotBeObeyedIsRefused() {
        assertThatThrownBy(() -> asking(temp).choose(NO_DATA, temp)).hasMessageContaining("no working postgres");
        assertThatThrownBy(() -> asking(postgres(14)).choose(NO_DATA, temp)).hasMessageContaining("15 or newer");
        assertThatThrownBy(() -> asking("Bundled").choose(OptionalInt.of(15), temp))
                .hasMessageContaining("made by PostgreSQL 15, but NOUGHTS_POSTGRES chooses 18");
    }

    @Test
    void aPathThatPostgresWouldHandToAShellIsRefused() throws IOException {
        Path bin = Scripts.postgres(temp.resolve("$HOME"), 16);

        assertThatThrownBy(() -> asking(bin).choose(NO_DATA, temp)).hasMessageContaining("Use a folder without one");
    }

    private static Installations asking(Object choice) {
        return new Installations(choice.toString(), List.of());
    }

    private Path postgres(int major) throws IOException {
        return Scripts.postgres(temp.resolve(major + "/bin"), major);
    }
}
