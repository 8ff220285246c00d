package dev.noughts.server.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.NoughtsServer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Receiver;
import dev.noughts.server.support.Receiver.Post;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes share a webhook, and the one that serves it goes away. */
@Tag("slow")
class TakeOverTest {
    private static final Pattern ADDRESS = Pattern.compile("http://[\\w.]+:\\d+");

    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);

    @Test
    void whenANodeIsKilledInMidDeliveryAnotherRepeatsThatOneAndGoesOn(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Process doomed = startProcess(output);
        try (Receiver receiver = new Receiver()) {
            receiver.answer(number -> number == 2 ? Receiver.SILENCE : 200);
            receiver.subscribe(new Client(addressIn(output), Service.ADMIN_TOKEN, null, null));
            await().until(() -> owner() != null);
            String owner = owner();

            try (Service survivor = Service.start(database)) {
                Client ada = survivor.player();
                Client bob = survivor.player();
                String first = ada.beat(bob).id();
                String second = ada.beat(bob).id();
                receiver.gamesUpTo(second);
                String third = ada.beat(bob).id();
                assertThat(survivor.admin().get("/admin/status").number("/webhooks/0/backlog"))
                        .isEqualTo(2);
                assertThat(owner()).isEqualTo(owner);
                assertThat(receiver.count()).isEqualTo(2);

                doomed.destroyForcibly();

                assertThat(receiver.gamesUpTo(third)).containsExactly(first, second, second, third);
                List<Post> posts = receiver.posts();
                assertThat(posts.get(2).id()).isEqualTo(posts.get(1).id());
            }
        } finally {
            doomed.destroyForcibly();
        }
    }

    private String owner() {
        return sql.lines("select owner from webhook").get(0);
    }

    private Process startProcess(Path output) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        NoughtsServer.class.getName(),
                        "--server.port=0",
                        "--spring.datasource.url=" + database.jdbcUrl(),
                        "--spring.datasource.username=" + database.username(),
                        "--spring.datasource.password=" + database.password(),
                        "--noughts.admin-token=" + Service.ADMIN_TOKEN)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    private static String addressIn(Path output) {
        return await().until(
                        () -> ADDRESS.matcher(Files.readString(output))
                                .results()
                                .findFirst(),
                        Optional::isPresent)
                .map(MatchResult::group)
                .orElseThrow();
    }
}
