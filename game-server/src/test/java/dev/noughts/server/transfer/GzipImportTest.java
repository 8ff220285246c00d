package dev.noughts.server.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class GzipImportTest {
    @Test
    void aGzippedExportIsImportedWholeOrNotAtAll() throws IOException {
        byte[] packed = gzip(Files.readString(Path.of("src/test/stores/1.0.0/export.ndjson")));
        byte[] wrongChecksum = packed.clone();
        wrongChecksum[packed.length - 8] ^= 1;
        try (Service target = Service.start(TestDatabase.create())) {
            Client admin = target.admin();

            // Cut in the header, the data and the trailer. In the last case every line has arrived.
            for (int length : new int[] {2, packed.length / 2, packed.length - 1}) {
                assertThat(admin.post("/admin/import", Arrays.copyOf(packed, length))
                                .refused(400, "invalid-request"))
                        .contains("Nothing was imported", "gzip file is cut off");
            }
            assertThat(admin.post("/admin/import", wrongChecksum).refused(400, "invalid-request"))
                    .contains("damaged");
            assertThat(admin.get("/admin/export").body()).contains("\"players\":0,\"events\":0,\"keys\":0");

            long events = admin.post("/admin/import", packed, "Content-Encoding", "gzip")
                    .expect(200)
                    .number("/events");
            assertThat(admin.get("/admin/status").number("/head")).isPositive().isEqualTo(events);
        }
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packing = new GZIPOutputStream(bytes)) {
            packing.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
