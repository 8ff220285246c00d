package dev.noughts.load.systems;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The last release, laid out as its archive is, so that it runs with its own launcher's flags. */
public final class Release {
    public static final String NAME = "the last release";

    private static final String LAUNCHER = "noughts";
    private static final String JAR = "noughts-server.jar";

    private Release() {}

    static Path install(Path home, Path folder) throws IOException, InterruptedException {
        Programs.output(new ProcessBuilder(home.resolve(".ci/build-release").toString()));
        Path built = home.resolve(".ci/released");
        Path lib = Files.createDirectories(folder.resolve("lib"));
        Files.copy(built.resolve(JAR), lib.resolve(JAR), REPLACE_EXISTING);
        Files.copy(built.resolve(LAUNCHER), folder.resolve(LAUNCHER), REPLACE_EXISTING, COPY_ATTRIBUTES);
        return folder;
    }
}
