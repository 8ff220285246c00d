package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      XDG_DATA_HOME, '',       /home/ada/.local/share/noughts",
        "Linux,      XDG_DATA_HOME, relative, /home/ada/.local/share/noughts",
        "Linux,      XDG_DATA_HOME, /data,    /data/noughts",
        "Linux,      HOME,          /moved,   /moved/.local/share/noughts",
        "Mac OS X,   HOME,          /Users/a, /Users/a/Library/Application Support/noughts",
        "Windows 11, LOCALAPPDATA,  /Local,   /Local/noughts"
    })
    void followsEachSystemsCustom(String system, String variable, String value, Path expected) {
        assertThat(DataFolder.standard(Platform.named(system), Map.of(variable, value), Path.of("/home/ada")))
                .isEqualTo(expected);
    }
}
