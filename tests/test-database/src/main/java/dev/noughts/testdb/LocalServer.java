package dev.noughts.testdb;

import dev.noughts.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The embedded PostgreSQL, in a temporary folder. */
final class LocalServer {
    private LocalServer() {}

    static TestDatabase start() {
        try {
            Path folder = Files.createTempDirectory("noughts-test-");
            EmbeddedDatabase database = EmbeddedDatabase.start(folder);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                // Otherwise the stop would write every database to disk, only for it to be deleted.
                FileUtils.deleteQuietly(folder.resolve("database/cluster/base").toFile());
                database.close();
                FileUtils.deleteQuietly(folder.toFile());
            }));
            return new TestDatabase(database.jdbcUrl(), database.username(), database.password());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
