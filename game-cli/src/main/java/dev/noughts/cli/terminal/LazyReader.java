package dev.noughts.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads UTF-8, or UTF-16 after a byte-order mark, and touches the input only when first asked for a character. */
final class LazyReader extends Reader {
    private final BufferedInputStream bytes;
    private @Nullable Reader decoder;

    LazyReader(InputStream bytes) {
        this.bytes = new BufferedInputStream(bytes);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (decoder == null) {
            decoder = decoderForFirstByte();
        }
        return decoder.read(into, offset, length);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    private Reader decoderForFirstByte() throws IOException {
        bytes.mark(3);
        int first = bytes.read();
        boolean utf8Mark = first == 0xEF && bytes.read() == 0xBB && bytes.read() == 0xBF;
        if (!utf8Mark) {
            bytes.reset();
        }
        return new InputStreamReader(bytes, first >= 0xFE ? UTF_16 : UTF_8);
    }
}
