package dev.noughts.compatibility;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The one server of today's build that the clients meet. It holds the newest recorded store, and so each kind of game. */
final class Today {
    static final Path STORES = Jar.ROOT.resolve("game-server/src/test/stores");

    private static final String EXPORT = newestExport();

    static final Server SERVER = start();

    private Today() {}

    /** The store's games as they are now. Its unfinished ones run out of time sooner or later. */
    static List<JsonNode> recordedGames() {
        return SERVER.read("/games?limit=200")
                .get("games")
                .valueStream()
                .filter(game -> EXPORT.contains(game.get("id").asText()))
                .toList();
    }

    private static String newestExport() {
        try (Stream<Path> stores = Files.list(STORES)) {
            Path newest = stores.max(
                            comparing(store -> Version.parse(store.getFileName().toString())))
                    .orElseThrow();
            return Files.readString(newest.resolve("export.ndjson"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Server start() {
        try {
            Server server = Server.start(Jar.SERVER, TestDatabase.create(), ReleasedSettingsTest.SETTINGS);
            // Its webhook comes in paused, and must stay so.
            var imported = server.send("POST", "/api/v1/admin/import", Server.ADMIN, EXPORT);
            assertThat(imported.statusCode()).as(imported.body()).isEqualTo(200);
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
