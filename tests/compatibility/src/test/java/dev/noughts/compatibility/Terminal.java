package dev.noughts.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Someone who runs a terminal client against today's server, and keeps their tokens in this folder. */
record Terminal(Jar jar, Path folder) {
    record Outcome(int exit, String screen) {
        String succeeded() {
            assertThat(exit).as(screen).isZero();
            return screen;
        }
    }

    String show(String... arguments) {
        return run("", arguments).succeeded();
    }

    Outcome run(String typed, String... arguments) {
        Map<String, String> variables = Map.of(
                "NOUGHTS_SERVER",
                Today.SERVER.address(),
                "NOUGHTS_CONFIG_DIR",
                folder.toString(),
                "NOUGHTS_ADMIN_TOKEN",
                Server.ADMIN,
                "LC_ALL",
                "C.UTF-8");
        try {
            Path screen = Files.createTempFile(folder, "screen", ".txt");
            Process process = jar.with(variables, arguments)
                    .redirectOutput(screen.toFile())
                    .start();
            try (OutputStream keyboard = process.getOutputStream()) {
                keyboard.write(typed.getBytes(UTF_8));
            }
            process.onExit().completeOnTimeout(process, 2, TimeUnit.MINUTES).join();
            return new Outcome(process.destroyForcibly().onExit().join().exitValue(), Files.readString(screen));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
