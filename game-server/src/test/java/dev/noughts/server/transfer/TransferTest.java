package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Mangler;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TransferTest {
    @Test
    void aStoreMovesWholeFromTheEmbeddedDatabaseToAnOutsideOneOrNotAtAll(@TempDir Path folder) {
        try (Service source = Service.start(
                        TestDatabase.create(), "--spring.datasource.url=", "--noughts.data-dir=" + folder);
                Service target =
                        Service.start(TestDatabase.create(), Clock.offset(Clock.systemUTC(), Duration.ofHours(1)))) {
            Client ada = source.player("Zoë \"Z\" O'Brien");
            Client leaver = source.player("Leaver");
            leaver.beat(ada);
            leaver.send("DELETE", "/me", "").expect(204);
            String open = ada.start("{'moveSeconds':600}");
            ada.post("/games/" + open + "/moves?wait=30", "{'square':1}", "Idempotency-Key", "k")
                    .expect(200);
            String export = source.admin().get("/admin/export").expect(200).body();

            refusesDamagedCopies(target, export);
            // The open game's deadline has passed on the way. However long the target has been up, that is an outage.
            target.jdbc()
                    .sql("update uptime set since = now() - interval '1 hour'")
                    .update();
            await().until(() -> target.jdbc()
                    .sql("select since > now() - interval '1 minute' from uptime")
                    .query(Boolean.class)
                    .single());
            byte[] savedOnWindows = ("\uFEFF" + export.replace("\n", "\r\n")).getBytes(UTF_8);
            assertThat(target.admin().post("/admin/import", savedOnWindows).text(""))
                    .isEqualTo(
                            "{'players':2,'events':11,'keys':1,'serviceKeys':0,'webhooks':0,'blocks':0,'actions':0}");

            assertThat(target.admin().get("/admin/status").number("/projections/0/position"))
                    .isEqualTo(11);
            assertThat(target.admin().get("/admin/export").body().replaceFirst(".*\"action\":\"import\".*\n", ""))
                    .isEqualTo(export.replace("\"actions\":0", "\"actions\":1"));
            Client moved = ada.on(target);
            for (String path :
                    List.of("/me", "/games", "/leaderboard", "/leaderboard?by=rating", "/games/" + open + "/replay")) {
                assertThat(moved.get(path).body()).isEqualTo(ada.get(path).body());
            }
            assertThat(moved.move(open, 1, "Idempotency-Key", "k").expect(200).text("/moves"))
                    .isEqualTo("[1,5]");
            assertThat(moved.play(open, 8, 7, 9).text("/result/winner")).isEqualTo("X");
            // So that the audit covers them.
            await().until(() -> new Sql(target.database()).number("select score_bands_hold()::int") == 1);
            assertThat(target.admin().post("/admin/audit").at("/mismatches")).isEmpty();
            target.admin().post("/admin/import", export.getBytes(UTF_8)).refused(409, "store-not-empty");
        }
    }

    private static void refusesDamagedCopies(Service target, String export) {
        Function<String, String> refusal = file ->
                target.admin().post("/admin/import", file.getBytes(UTF_8)).refused(400, "invalid-request");
        for (int length = 0; length < export.length() - 1; length += 97) {
            assertThat(refusal.apply(export.substring(0, length))).startsWith("Nothing was imported");
        }
        assertThat(refusal.apply(export.substring(0, export.lastIndexOf("{\"type\":\"end\""))))
                .contains("cut off");
        assertThat(refusal.apply(export.replaceFirst("\\{\"type\":\"key\".*\n", "")))
                .contains("missing");
        assertThat(refusal.apply(export.replace("\"square\":4", "\"square\":1")))
                .contains("position 4", "already taken");
        assertThat(refusal.apply(export.replaceFirst("\"version\":2", "\"version\":3")))
                .contains("newer");

        String withoutResult = export.replaceAll("(?m)^.*(\"position\":(8|9|10|11),|\"type\":\"key\").*\n", "")
                .replace("\"events\":11,\"keys\":1", "\"events\":7,\"keys\":0");
        assertThat(refusal.apply(withoutResult)).contains("has no result");
        // With a wrong count, a file is read to its end and then refused, however harmless the other damage is.
        String unfinished = export.replace("{\"type\":\"end\",\"players\":2", "{\"type\":\"end\",\"players\":99");
        Mangler mangler = new Mangler(2);
        for (int i = 0; i < 200; i++) {
            byte[] file = mangler.mangle(unfinished);
            assertThat(target.admin().post("/admin/import", file).outcome())
                    .as(new String(file, UTF_8))
                    .isEqualTo("400 invalid-request");
        }
        assertThat(target.admin().get("/admin/export").body()).contains("\"players\":0,\"events\":0,\"keys\":0");
    }
}
