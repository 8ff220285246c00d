package dev.noughts.load.systems;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.noughts.load.report.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** The released version, laid out as its archive is, so that it runs with its own launcher's flags. */
public final class Release {
    public static final String NAME = "version 1.0.0";

    private static final String COMMIT = "c341c459211d0eebb23a9310676d0263dcf0b118";
    private static final String JAR = "noughts-server.jar";

    private Release() {}

    static Path install(Path home, Path folder) throws IOException, InterruptedException {
        Path built = home.resolve(".ci/released");
        if (!Files.exists(built.resolve(COMMIT))) {
            Progress.say("Building " + NAME);
            Programs.output(new ProcessBuilder(home.resolve(".ci/build-release").toString()));
        }
        if (!Files.exists(built.resolve(COMMIT))) {
            throw new IOException(".ci/build-release no longer builds " + NAME);
        }
        Files.copy(
                built.resolve(JAR),
                Files.createDirectories(folder.resolve("lib")).resolve(JAR),
                REPLACE_EXISTING);
        String launcher =
                Programs.output(new ProcessBuilder("git", "show", COMMIT + ":noughts").directory(home.toFile()));
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("noughts"), launcher), PosixFilePermissions.fromString("rwxr-xr-x"));
        return folder;
    }
}
