package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.admin.Backups.ExportCounts;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.ProgressBar;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import tools.jackson.core.JacksonException;

/** Copies an export byte for byte while it counts its lines, and fails unless the last of them says that it is the end. */
final class ExportCopy extends FilterInputStream implements PrivateFile.Contents {
    private static final int LONGEST_LINE = 1 << 20;
    private static final String CUT_OFF = "The export was cut off or garbled, so it is no backup. Try again.";

    private final ProgressBar progress;
    private OutputStream file = OutputStream.nullOutputStream();
    private ExportCounts header = new ExportCounts(0, 0, 0, null, null);
    private int sinceLastLine;

    private record LastLine(String type) {}

    ExportCopy(InputStream export, ProgressBar progress) {
        super(new BufferedInputStream(export, 64 * 1024));
        this.progress = progress;
    }

    ExportCounts header() {
        return header;
    }

    @Override
    public void writeTo(OutputStream target) throws IOException {
        file = target;
        BufferedReader lines = new BufferedReader(new InputStreamReader(this, UTF_8));
        String last = requireNonNullElse(lines.readLine(), "");
        try {
            header = bind(last.getBytes(UTF_8), ExportCounts.class);
            long done = 0;
            for (String line; (line = lines.readLine()) != null; sinceLastLine = 0) {
                last = line;
                progress.update(done++, header.players() + header.events() + header.keys());
            }
            if (!bind(last.getBytes(UTF_8), LastLine.class).type().equals("end")) {
                throw new CliError(CUT_OFF);
            }
        } catch (JacksonException e) {
            throw new CliError(CUT_OFF, e);
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count;
        try {
            count = in.read(into, offset, length);
        } catch (IOException e) {
            throw new CliError(CUT_OFF, e);
        }
        sinceLastLine += count;
        if (sinceLastLine > LONGEST_LINE) {
            throw new CliError("The server's answer is not an export: it has a line of over 1 MB.");
        }
        file.write(into, offset, Math.max(0, count));
        return count;
    }
}
