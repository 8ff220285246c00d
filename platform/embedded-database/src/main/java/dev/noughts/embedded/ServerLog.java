package dev.noughts.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** PostgreSQL's log: one bounded file, and the one before it. */
record ServerLog(Path file) {
    static final long LIMIT_BYTES = 1024 * 1024;

    long size() {
        return file.toFile().length();
    }

    /** Copies and empties rather than renames, because the server keeps the file open. */
    void trim() throws IOException {
        if (size() > LIMIT_BYTES) {
            Files.copy(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            Files.write(file, new byte[0]);
        }
    }

    /** The first grave line written after {@code offset}; those that follow are its consequences. */
    String complaintSince(long offset) throws IOException {
        try (InputStream log = Files.newInputStream(file)) {
            log.skipNBytes(Math.min(offset, size()));
            String text = new String(log.readAllBytes(), StandardCharsets.UTF_8);
            return text.lines()
                    .filter(line -> line.contains("FATAL:") || line.contains("PANIC:"))
                    .map(line -> line.replaceFirst(".*?(FATAL|PANIC): +", ""))
                    .filter(line -> !line.startsWith("the database system is"))
                    .findFirst()
                    .or(() -> text.lines().findFirst())
                    .orElse("it gave no reason");
        }
    }
}
