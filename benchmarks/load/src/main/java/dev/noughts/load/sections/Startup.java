package dev.noughts.load.sections;

import dev.noughts.load.games.Players;
import dev.noughts.load.report.Row;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** From running the launcher to readiness, with games in the data folder. Starting PostgreSQL is part of it. */
final class Startup {
    private Startup() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Path data = bench.systems.folder().resolve("startup");
        discard(data);
        try (Noughts node = bench.systems.noughtsOnItsOwn("startup", data)) {
            node.admin()
                    .peak(
                            Players.register(node.address()).againstClassic(),
                            bench.settings.round().dividedBy(2));
        }
        return List.of(bench.rounds("start to ready, existing data, s", () -> {
            try (Noughts node = bench.systems.noughtsOnItsOwn("startup", data)) {
                if (node.admin().status().required("head").asLong() == 0) {
                    throw new WrongAnswer("the games played before", "an empty log");
                }
                return node.server().startTime().toMillis() / 1000.0;
            }
        }));
    }

    // An earlier run may have left data with another schema.
    private static void discard(Path data) throws IOException {
        if (Files.exists(data)) {
            try (Stream<Path> paths = Files.walk(data)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
