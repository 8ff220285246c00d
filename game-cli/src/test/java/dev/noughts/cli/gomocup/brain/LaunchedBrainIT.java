package dev.noughts.cli.gomocup.brain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The brain as a manager starts it: by the launcher under a pbrain name, laid out as in the archive. */
class LaunchedBrainIT {
    @Test
    @EnabledOnOs(OS.LINUX)
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itPlaysWithinEightyMegabytesAndEndsWithItsInput(@TempDir Path folder) throws Exception {
        Process brain = launch(folder);
        try (BufferedReader answers = brain.inputReader(UTF_8)) {
            try (Writer commands = brain.outputWriter(UTF_8)) {
                commands.write("""
                        START 20
                        INFO max_memory 83886080
                        INFO timeout_turn 1500
                        BOARD
                        1,1,1
                        4,3,2
                        DONE
                        INFO rule 1
                        BOARD
                        0,0,1
                        1,0,1
                        2,0,1
                        3,0,1
                        5,0,1
                        9,9,2
                        10,9,2
                        11,9,2
                        12,9,2
                        0,19,2
                        8,9,1
                        19,19,2
                        DONE
                        """);
                commands.flush();

                assertThat(answers.readLine()).isEqualTo("OK");
                assertThat(answers.readLine()).matches("\\d+,\\d+");
                assertThat(answers.readLine())
                        .as("a block, since six would not win")
                        .isEqualTo("13,9");
                assertThat(peakKilobytes(brain)).isLessThan(80 * 1024);
            }
            assertThat(answers.readLine()).isNull();
            assertThat(brain.waitFor()).isZero();
        } finally {
            brain.destroyForcibly();
        }
    }

    private static Process launch(Path folder) throws IOException {
        Path lib = Files.createDirectory(folder.resolve("lib"));
        Files.createSymbolicLink(lib.resolve("noughts-cli.jar"), Path.of(System.getProperty("client.jar")));
        Path launcher =
                Files.copy(Path.of("../noughts"), folder.resolve("pbrain-noughts"), StandardCopyOption.COPY_ATTRIBUTES);
        var builder = new ProcessBuilder(launcher.toString()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.contains("JAVA"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.start();
    }

    private static long peakKilobytes(Process process) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
