package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNull;

import dev.noughts.cli.admin.Backups.ExportCounts;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.ProgressBar;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Copies an export byte for byte, counting its lines, and fails unless the last of them says that it is the end. */
final class ExportCopy implements PrivateFile.Contents {
    private static final int LONGEST_LINE = 1 << 20;
    private static final String CUT_OFF = "The export was cut off before its last line, so it is no backup. Try again.";

    private final InputStream export;
    private final ProgressBar progress;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private byte[] lastLine = {};
    private @Nullable ExportCounts header;
    private long lines;
    private long total;

    ExportCopy(InputStream export, ProgressBar progress) {
        this.export = export;
        this.progress = progress;
    }

    ExportCounts header() {
        return requireNonNull(header);
    }

    @Override
    public void writeTo(OutputStream file) throws IOException {
        byte[] chunk = new byte[64 * 1024];
        for (int length = read(chunk); length >= 0; length = read(chunk)) {
            int start = 0;
            for (int i = 0; i < length; i++) {
                if (chunk[i] == '\n') {
                    line.write(chunk, start, i - start);
                    endLine();
                    start = i + 1;
                }
            }
            line.write(chunk, start, length - start);
            if (line.size() > LONGEST_LINE) {
                throw new CliError("The server's answer is not an export: it has a line of over 1 MB.");
            }
            file.write(chunk, 0, length);
            progress.update(lines, total);
        }
        endLine();
        if (!isEnd(lastLine)) {
            throw new CliError(CUT_OFF);
        }
    }

    private int read(byte[] chunk) {
        try {
            return export.read(chunk);
        } catch (IOException e) {
            throw new CliError(CUT_OFF, e);
        }
    }

    private void endLine() {
        if (line.size() == 0) {
            return;
        }
        lastLine = line.toByteArray();
        line.reset();
        if (lines++ == 0) {
            header = bind(lastLine, ExportCounts.class);
            total = header.players() + header.events() + header.keys() + 2;
        }
    }

    private static boolean isEnd(byte[] line) {
        try {
            return MAPPER.readTree(line).path("type").asString("").equals("end");
        } catch (JacksonException e) {
            return false;
        }
    }
}
