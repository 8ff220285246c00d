package dev.noughts.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceTreeTest {
    @Test
    void theKernelsMessagesSayNothingOfHttp() throws IOException {
        Predicate<String> speaksOfHttp = Pattern.compile(
                        "\"[^\"]*(HTTP|JSON|[Hh]eader|Idempotency-Key|\\?\\w+=|\\{\\\\\"|(GET|POST) /)")
                .asPredicate();

        assertThat(sources("shared-kernel"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(Files.readAllLines(file)).noneMatch(speaksOfHttp));
    }

    @Test
    void noNameStandsForTwoClassesInWhatIsShipped() throws IOException {
        assertThat(sources("shared-kernel", "platform", "game-command", "game-query", "game-server", "game-cli"))
                .map(file -> file.getFileName().toString())
                .filteredOn(name -> !name.equals("package-info.java"))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void theTopLevelFitsOnAScreen() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of(".."))) {
            assertThat(entries.map(entry -> entry.getFileName().toString())
                            .filter(name -> !name.matches("\\..*|target|.*\\.iml")))
                    .hasSizeLessThanOrEqualTo(20);
        }
    }

    private static List<Path> sources(String... modules) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : modules) {
            try (Stream<Path> files = Files.walk(Path.of("..", module))) {
                files.filter(file -> file.toString().matches(".*/src/main/.*\\.java"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
