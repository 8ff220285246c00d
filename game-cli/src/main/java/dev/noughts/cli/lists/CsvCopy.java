package dev.noughts.cli.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Shell;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;

/** Prints a board's CSV as it arrives: byte for byte into a file or a pipe, and as harmless text on a terminal. */
public final class CsvCopy {
    private static final int CHUNK = 64 * 1024;
    private static final int OPENING = 128;

    private CsvCopy() {}

    public static void print(InputStream download, boolean withKey, Shell shell) {
        try (InputStream csv = new BufferedInputStream(download, CHUNK)) {
            csv.mark(OPENING);
            String header = new String(csv.readNBytes(OPENING), UTF_8).split("\n", 2)[0];
            if (!header.matches("(?s)\uFEFF?\"?rank\"?,.*")) {
                throw new CliError("The server's answer is not a board as CSV. It may be version 1.0.0.");
            }
            if (withKey && !header.contains("externalId")) {
                shell.notice("This has no external ids: NOUGHTS_ADMIN_TOKEN is neither this server's admin token"
                        + " nor a key with the scope results.");
            }
            csv.reset();
            int last = shell.outIsTerminal() ? show(csv, shell.out()) : copy(csv, shell.out());
            // A proxy may end a broken answer as if it were whole.
            if (last != '\n') {
                throw new IOException("it ends within a row");
            }
        } catch (IOException e) {
            throw new CliError("The CSV is incomplete: " + CliError.reason(e) + ". Try again.", e);
        }
    }

    /** Returns the last byte. */
    private static int copy(InputStream csv, Screen out) throws IOException {
        byte[] chunk = new byte[CHUNK];
        int last = -1;
        for (int count; (count = csv.read(chunk)) > 0; last = chunk[count - 1]) {
            out.bytes(Arrays.copyOf(chunk, count));
        }
        return last;
    }

    /** Returns the last character. */
    private static int show(InputStream csv, Screen out) throws IOException {
        Reader text = new InputStreamReader(csv, UTF_8);
        char[] chunk = new char[CHUNK];
        int last = -1;
        for (int count; (count = text.read(chunk)) > 0; last = chunk[count - 1]) {
            out.passage(new String(chunk, 0, count).replace("\uFEFF", ""));
        }
        return last;
    }
}
