package dev.noughts.cli.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.cli.files.Folders;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only reads addresses: nothing here opens a connection. */
class AdminTokenLookupTest {
    @TempDir
    Path data;

    @BeforeEach
    void aServerHasWrittenItsToken() throws IOException {
        Files.writeString(data.resolve("admin-token"), "from-disk\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:1", "127.0.0.1:1", "[::1]:1"})
    void theTokenOnDiskIsFoundForThisMachine(String server) {
        assertThat(AdminTokenLookup.find(shell("NOUGHTS_DATADIR", data), ServerAddress.parse(server), null))
                .isEqualTo("from-disk");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noughts.invalid", "127.0.0.1.noughts.invalid", "localhost.invalid"})
    void itIsWithheldFromAnyOther(String server) {
        assertThatThrownBy(
                        () -> AdminTokenLookup.find(shell("NOUGHTS_DATA_DIR", data), ServerAddress.parse(server), data))
                .hasMessageContaining("Set NOUGHTS_ADMIN_TOKEN");
    }

    @Test
    void theEnvironmentsTokenComesFirst() {
        assertThat(AdminTokenLookup.find(shell("NOUGHTS_ADMIN_TOKEN", "given"), ServerAddress.LOCAL, data))
                .isEqualTo("given");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,      HOME,          /u/.local/share/noughts",
        "Linux,      XDG_DATA_HOME, /u/noughts",
        "Mac OS X,   HOME,          /u/Library/Application Support/noughts",
        "Mac OS X,   XDG_DATA_HOME, /u/noughts",
        "Windows 11, LOCALAPPDATA,  /u/noughts"
    })
    void theDataFolderIsWhereTheServerPutsIt(String system, String variable, Path folder) {
        assertThat(new Folders(shell(variable, "/u"), system).data()).isEqualTo(folder);
    }

    @Test
    void aTildeThatTheShellLeftIsExpanded() {
        assertThat(Folders.of(shell("HOME", "/u")).expanded(Path.of("~/games"))).isEqualTo(Path.of("/u/games"));
    }

    private static Shell shell(String variable, Object value) {
        return Shell.of(
                Map.of(variable, value.toString()),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream());
    }
}
