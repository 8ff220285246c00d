package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RealServer.Shared.class)
class OperatingIT {
    @Test
    void anOperatorRebuildsAuditsAndExportsWithTheTokenOnDisk(RealServer server) throws IOException {
        User operator = server.newUser();
        operator.pipe("1/8/7/9", "play", "--name", "Olga").succeeded();
        Path backup = operator.home().resolve("backup.ndjson");

        assertThat(operator.ask("admin", "rebuild").succeeded().out()).startsWith("Rebuilt every view from ");
        assertThat(operator.ask("admin", "status").succeeded().out()).contains("Projection", "No rebuild is running.");
        assertThat(operator.ask("admin", "audit").succeeded().out()).endsWith("Mismatches: none.\n");
        assertThat(operator.start("admin", "export", "backup.ndjson")
                        .finish()
                        .succeeded()
                        .out())
                .matches("Exported .* and [\\d,]+ idempotency keys? to .*backup.ndjson.\n");

        assertThat(backup).content(UTF_8).contains("noughts-export", "Olga", "GameWon", "\"end\"");
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        operator.ask("admin", "export", backup.toString()).failedWith("exists already", "--force");
        operator.ask("admin", "import", backup.toString()).failedWith("This store has players or games already");
        Path packed = operator.home().resolve("backup.ndjson.gz");
        operator.ask("admin", "export", packed.toString()).succeeded();
        try (InputStream unpacked = new GZIPInputStream(Files.newInputStream(packed))) {
            assertThat(unpacked).asString(UTF_8).contains("noughts-export", "Olga", "\"end\"");
        }
        Path nameless = Files.move(packed, operator.home().resolve("download"));
        try (RealServer empty = new RealServer()) {
            User there = empty.newUser();
            assertThat(there.ask("admin", "import", nameless.toString())
                            .succeeded()
                            .out())
                    .startsWith("Imported ");
            assertThat(there.ask("leaderboard").succeeded().out()).containsPattern("Olga +1 +0 +0");
        }
    }

    @Test
    void thePackagedClientKnowsItsVersion(RealServer server) throws IOException {
        assertThat(server.newUser().start("--version").finish().succeeded().out())
                .matches("noughts \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void aWrongAdminTokenIsExplained(RealServer server) {
        Outcome.of(Map.of("NOUGHTS_ADMIN_TOKEN", "wrong"), new byte[0], "--server", server.address, "admin", "audit")
                .failedWith("does not accept this admin token");
    }

    @Test
    void aPlayerIsRenamedGivenANewTokenAndDeleted(RealServer server) throws IOException {
        User user = server.newUser();
        user.ask("play", "--name", "Rude").succeeded();

        user.ask("admin", "player", "rude", "--rename", "Polite").succeeded();
        user.ask("play", "--name", "Polite").succeeded();
        assertThat(user.ask("account").out()).startsWith("Polite");

        String token =
                user.ask("admin", "player", "Polite", "--new-token").succeeded().out();
        await().untilAsserted(() -> user.ask("play").failedWith("no longer accepts the saved token of Polite"));
        assertThat(user.pipe(token.strip(), "account", "--sign-in").succeeded().out())
                .contains("Polite")
                .doesNotContain(token.strip());
        assertThat(user.ask("account", "--rename", "Tess").succeeded().out()).startsWith("Tess");

        user.ask("admin", "player", "Tess", "--delete").failedWith("Nothing was deleted");
        user.ask("admin", "player", "Tess", "--delete", "--yes").succeeded();
        user.ask("admin", "player", "Tess").failedWith("Tess");
        Outcome afterwards =
                await().until(() -> user.ask("play"), play -> play.err().contains("forgotten here too"));
        assertThat(afterwards.succeeded().out()).isEqualTo("Your name: \n");
        user.ask("admin", "player", "Tess").failedWith("Tess");
        try (Stream<Path> saved = Files.list(user.home().resolve("config"))) {
            assertThat(saved).allSatisfy(file -> assertThat(file).content().doesNotContain("Tess"));
        }
    }
}
