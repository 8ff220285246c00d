package dev.noughts.transfer;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import com.fasterxml.jackson.annotation.Nulls;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads the records of an export, plain or gzipped, one by one, and says on which line one is wrong. */
final class ExportReader {
    private static final int LONGEST_STRING = 16 * 1024;
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
    private static final String NOT_JSON = "The file is cut off or is not JSON.";
    private static final String UNKNOWN = "This type of record is unknown.";
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(8)
                            .maxStringLength(LONGEST_STRING)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .build())
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .changeDefaultNullHandling(nulls -> nulls.withValueNulls(Nulls.FAIL))
            .build();

    private final InputStream in;
    private @Nullable JsonParser parser;
    private boolean gzipped;
    private int line = 1;

    ExportReader(InputStream in) {
        this.in = in;
    }

    /** The next record; empty at the end of the file. */
    <T> Optional<T> next(Class<T> type) {
        try {
            if (parser == null) {
                parser = JSON.createParser(unpacked());
            }
            if (parser.nextToken() == null) {
                return Optional.empty();
            }
            line = parser.currentTokenLocation().getLineNr();
            return Optional.of(Optional.ofNullable(JSON.readValue(parser, type)).orElseThrow(() -> wrong(UNKNOWN)));
        } catch (IOException | JacksonIOException e) {
            throw wrong(gzipped ? "The gzip file is cut off or damaged." : NOT_JSON);
        } catch (DatabindException e) {
            throw wrong(
                    e.getPath().isEmpty()
                            ? UNKNOWN
                            : Words.quote(e.getPath().get(0).getPropertyName())
                                    + " is missing, or cannot have that value.");
        } catch (JacksonException e) {
            throw wrong(NOT_JSON);
        }
    }

    /** Goes by the first bytes, since a name or a Content-Encoding can outlive the packing or be left out. */
    private InputStream unpacked() throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, GZIP_MAGIC.length) {
            // Java 17 reads the next member of a gzip file only if this promises one, which a slow upload may not.
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] start = bytes.readNBytes(GZIP_MAGIC.length);
        bytes.unread(start);
        gzipped = Arrays.equals(start, GZIP_MAGIC);
        return gzipped ? new GZIPInputStream(bytes) : bytes;
    }

    /** A text field, read by a parser that throws if it cannot. */
    <T> T parsed(String field, String text, Function<String, T> parse) {
        try {
            return parse.apply(text);
        } catch (IllegalArgumentException | DateTimeException | Refusal e) {
            throw wrong("\"" + field + "\" cannot be " + Words.quote(text) + ".");
        }
    }

    /** For a value that a refusal must not repeat, and whose parser says what is wrong with it. */
    <T> T checked(Supplier<T> parse) {
        try {
            return parse.get();
        } catch (Refusal refusal) {
            throw wrong(refusal.detail());
        }
    }

    void checkHash(String field, @Nullable String hash) {
        if (hash != null && !HASH.matcher(hash).matches()) {
            throw wrong("\"" + field + "\" must be 64 hexadecimal digits.");
        }
    }

    Refusal wrong(String problem) {
        return INVALID_REQUEST.because("Nothing was imported. Near line " + line + ": " + problem);
    }
}
