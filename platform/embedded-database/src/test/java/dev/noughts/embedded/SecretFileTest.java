package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretFileTest {
    @TempDir
    Path temp;

    @Test
    void aSecretIsMadeOnceAndKeptToItsOwner() throws IOException {
        Path file = temp.resolve("new/token");
        String secret = SecretFile.readOrCreate(file);

        assertThat(secret).hasSize(64).isEqualTo(SecretFile.readOrCreate(file));
        assertThat(secret).isNotEqualTo(SecretFile.readOrCreate(temp.resolve("another")));
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(file.getParent().toFile().list()).containsExactly("token");
    }

    @Test
    void aSecretSavedByAnEditorIsReadAsTyped() throws IOException {
        assertThat(SecretFile.readOrCreate(Files.writeString(temp.resolve("token"), "\uFEFFmine\r\n")))
                .isEqualTo("mine");
    }

    @Test
    void aBlankFileNeverGivesABlankSecret() throws IOException {
        assertThat(SecretFile.readOrCreate(Files.writeString(temp.resolve("token"), " \n")))
                .hasSize(64);
    }
}
