package dev.noughts.load.systems;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseTest {
    @Test
    void isInstalledFromWhatTheScriptBuilds(@TempDir Path folder) throws Exception {
        Release.install(Path.of("../..").toAbsolutePath(), folder);

        assertThat(folder.resolve("noughts")).isExecutable();
        assertThat(folder.resolve("lib/noughts-server.jar")).isNotEmptyFile();
    }
}
