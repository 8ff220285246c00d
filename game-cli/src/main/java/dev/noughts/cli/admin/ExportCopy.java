package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static tools.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
import static tools.jackson.databind.DeserializationFeature.WRAP_EXCEPTIONS;

import dev.noughts.cli.admin.Backups.ExportCounts;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.ProgressBar;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Copies an export byte for byte as Jackson reads along, and fails unless its last line says that it is the end. */
final class ExportCopy extends FilterInputStream implements PrivateFile.Contents {
    private static final int LONGEST_LINE = 1 << 20;
    private static final String CUT_OFF = "The export was cut off or garbled, so it is no backup. Try again.";
    private static final ObjectReader LINES = MAPPER.reader().withoutFeatures(FAIL_ON_TRAILING_TOKENS, WRAP_EXCEPTIONS);

    private final ProgressBar progress;
    private OutputStream file = OutputStream.nullOutputStream();
    private ExportCounts header = new ExportCounts(0, 0, 0);
    private int sinceLastLine;

    private record CopiedLine(String type) {}

    ExportCopy(InputStream export, ProgressBar progress) {
        super(export);
        this.progress = progress;
    }

    ExportCounts header() {
        return header;
    }

    @Override
    public void writeTo(OutputStream target) throws IOException {
        file = target;
        try (JsonParser lines = LINES.createParser(this)) {
            header = bind(LINES.forType(JsonNode.class).<JsonNode>readValue(lines), ExportCounts.class);
            ObjectReader records = LINES.forType(CopiedLine.class);
            CopiedLine last = null;
            for (long done = 0; lines.nextToken() != null; done++) {
                last = records.readValue(lines);
                sinceLastLine = 0;
                progress.update(done, header.players() + header.events() + header.keys());
            }
            if (!new CopiedLine("end").equals(last)) {
                throw new CliError(CUT_OFF);
            }
        } catch (JacksonException e) {
            throw new CliError(CUT_OFF, e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        sinceLastLine += count;
        if (sinceLastLine > LONGEST_LINE) {
            throw new CliError("The server's answer is not an export: it has a line of over 1 MB.");
        }
        try {
            file.write(into, offset, Math.max(0, count));
        } catch (IOException e) {
            // Jackson would take it for a failure to read.
            throw new UncheckedIOException(e);
        }
        return count;
    }
}
