package dev.noughts.server.request;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.text.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a request's body as a JSON object, whatever its Content-Type claims. Jackson finds the encoding. */
public final class BodyReader {
    public static final int MOST_BYTES = 16 * 1024;

    // A thousand ids, even indented and in UTF-16.
    private static final int MOST_BYTES_OF_ENTRANTS = 128 * 1024;
    // Some thousands of games.
    private static final int MOST_BYTES_OF_RECORDS = 1024 * 1024;
    private static final int DEEPEST = 8;
    // As editors save them. Jackson knows a byte-order mark only if something follows it.
    private static final List<ByteBuffer> EMPTY_FILES =
            List.of(UTF_8.encode("\uFEFF"), UTF_16LE.encode("\uFEFF"), UTF_16BE.encode("\uFEFF"));

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxNumberLength(100)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private BodyReader() {}

    /** The limit on this request's body. */
    public static int mostBytes(Request request) {
        String path = Request.getPathInContext(request);
        if (path.endsWith("/records")) {
            return MOST_BYTES_OF_RECORDS;
        }
        return path.endsWith("/admin/tournaments") ? MOST_BYTES_OF_ENTRANTS : MOST_BYTES;
    }

    public static Body read(Request request) {
        return parse(bytes(request));
    }

    /** A body that is not JSON. */
    public static byte[] bytes(Request request) {
        int most = mostBytes(request);
        long declared = request.getLength();
        requireWithin(most, declared, "body");
        try {
            byte[] bytes = Request.asInputStream(request).readNBytes(declared >= 0 ? (int) declared : most + 1);
            requireWithin(most, bytes.length, "body");
            return bytes;
        } catch (IOException e) {
            throw INVALID_REQUEST.because("The body did not arrive whole. Send the request again.");
        }
    }

    static Body parse(byte[] bytes) {
        return parse(bytes, "body", "{\"square\": 5}");
    }

    /** A socket's message. */
    public static Body message(byte[] bytes) {
        requireWithin(MOST_BYTES, bytes.length, "message");
        return parse(bytes, "message", "{\"id\": 1, \"type\": \"ping\"}");
    }

    /** A plain field of a message that was refused, if it comes before the fault. */
    public static @Nullable JsonNode salvage(byte[] bytes, String name) {
        try {
            JsonNode value = JSON.reader()
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .at("/" + name)
                    .readTree(bytes);
            return value.isValueNode() ? value : null;
        } catch (JacksonException | NumberFormatException e) {
            return null;
        }
    }

    private static Body parse(byte[] bytes, String what, String example) {
        JsonNode json = EMPTY_FILES.contains(ByteBuffer.wrap(bytes)) ? JSON.missingNode() : json(bytes, "The " + what);
        // Generated clients send null for a body that is left out.
        if (json.isMissingNode() || json.isNull()) {
            return Body.empty();
        }
        if (!json.isObject()) {
            throw INVALID_REQUEST.because("The " + what + " must be a JSON object, such as " + example + ".");
        }
        return new Body(json, "");
    }

    private static JsonNode json(byte[] bytes, String it) {
        try {
            return JSON.readTree(bytes);
        } catch (StreamConstraintsException e) {
            throw INVALID_REQUEST.because(it + " nests deeper than " + DEEPEST + " levels, or has an endless number.");
        } catch (JacksonException e) {
            String message = String.valueOf(e.getOriginalMessage());
            // An array cannot fail to be read, so an I/O error is a decoder's.
            if (e instanceof JacksonIOException || message.startsWith("Invalid UTF-8")) {
                throw INVALID_REQUEST.because(it + " is not valid UTF-8. Save or send it in that encoding.");
            }
            Matcher repeated =
                    Pattern.compile("(?s)Duplicate Object property \"(.*)\"").matcher(message);
            if (repeated.lookingAt()) {
                throw INVALID_REQUEST.because(
                        "The field " + Words.quote(repeated.group(1)) + " appears twice. Send it once.");
            }
            TokenStreamLocation at = e.getLocation();
            String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw INVALID_REQUEST.because(it + " is not valid JSON" + where
                    + ". Look there for missing double quotes, a stray comma or text outside the braces.");
        } catch (NumberFormatException e) {
            throw INVALID_REQUEST.because(it + " has a number that is far out of range.");
        }
    }

    private static void requireWithin(int most, long bytes, String what) {
        if (bytes > most) {
            throw TOO_LARGE.because(
                    "The " + what + " is over the limit of " + most / 1024 + " KB. Send a smaller one.");
        }
    }
}
