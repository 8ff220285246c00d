package dev.noughts.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ExportReaderTest {
    @Test
    void theMembersOfAGzipFileMayArriveApart() throws IOException {
        ExportReader file = new ExportReader(new SequenceInputStream(
                new ByteArrayInputStream(gzip("{\"name\":")), new ByteArrayInputStream(gzip("\"Zoë\"}\n"))));

        assertThat(file.next(JsonNode.class).orElseThrow().get("name").asString())
                .isEqualTo("Zoë");
        assertThat(file.next(JsonNode.class)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"type":"end","players":1,"events":2}                    | "keys" is missing
        {"type":"end","players":1.5,"events":2,"keys":0}         | "players" is missing, or cannot have that value
        {"type":"player","name":"Ada"}                           | "id" is missing
        {"type":"player","id":"Ada"}                             | "id" is missing, or cannot have that value
        {"type":"tournament"}                                    | type of record is unknown
        null                                                     | type of record is unknown
        """)
    void aWrongLineIsRefusedByItsNumberAndField(String line, String problem) {
        ExportReader file = new ExportReader(new ByteArrayInputStream(("\n\n" + line).getBytes(UTF_8)));

        assertThatThrownBy(() -> file.next(ExportLine.class)).hasMessageContainingAll("line 3", problem);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packing = new GZIPOutputStream(bytes)) {
            packing.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
