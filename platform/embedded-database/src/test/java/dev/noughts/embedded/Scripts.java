package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Stand-ins for programs that a test cannot count on being installed, or on failing. */
final class Scripts {
    private Scripts() {}

    static Path postgres(Path bin, int major) throws IOException {
        for (String program : List.of("postgres", "initdb", "pg_ctl")) {
            write(bin.resolve(program), "echo '%s (PostgreSQL) %d.2 (Debian %d.2-1)'".formatted(program, major, major));
        }
        return bin;
    }

    static void write(Path file, String body) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        PrivateFiles.setMode(file, "rwxr-xr-x");
    }
}
