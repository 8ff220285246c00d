package dev.noughts.cli.json;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.text.Words;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value in a JSON document. Asking for the wrong type fails with the name of the field. */
public record Json(String name, @Nullable Object value) {
    /** The text is not JSON, or not of the shape expected. */
    public static final class Malformed extends RuntimeException {
        Malformed(String why) {
            super(why);
        }
    }

    public Json get(String field) {
        return new Json(field, fields().get(field));
    }

    public boolean has(String field) {
        return value instanceof Map<?, ?> fields && fields.get(field) != null;
    }

    public Optional<Json> find(String field) {
        return has(field) ? Optional.of(get(field)) : Optional.empty();
    }

    public Map<?, ?> fields() {
        return as(Map.class, "an object");
    }

    public List<Json> list(String field) {
        List<?> items = get(field).as(List.class, "a list");
        return items.stream().map(item -> new Json(field, item)).toList();
    }

    public List<Integer> integers(String field) {
        return list(field).stream().map(Json::integer).toList();
    }

    public String text() {
        return as(String.class, "text");
    }

    public String text(String field) {
        return get(field).text();
    }

    public long number(String field) {
        return get(field).whole();
    }

    public int integer() {
        long whole = whole();
        if (whole != (int) whole) {
            throw wrong("a smaller number");
        }
        return (int) whole;
    }

    public boolean isTrue(String field) {
        return get(field).value instanceof Boolean flag && flag;
    }

    public <E extends Enum<E>> E word(Class<E> type) {
        return Words.parse(type, text()).orElseThrow(() -> wrong("one of its known words"));
    }

    public Instant time() {
        try {
            // Tools that re-save a file may write a space for the T, or leave the colon out of the offset.
            return OffsetDateTime.parse(text().strip().replace(' ', 'T').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"))
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw wrong("a time such as 2026-01-31T12:00:00Z");
        }
    }

    public GameId gameId() {
        return GameId.parse(text().strip()).orElseThrow(() -> wrong("a game's id"));
    }

    private long whole() {
        if (value instanceof Number number && number.doubleValue() == (double) number.longValue()) {
            return number.longValue();
        }
        throw wrong("a whole number");
    }

    private <T> T as(Class<T> type, String expected) {
        if (!type.isInstance(value)) {
            throw wrong(expected);
        }
        return type.cast(requireNonNull(value));
    }

    private Malformed wrong(String expected) {
        String subject = name.isEmpty() ? "The document" : "\"" + name + "\"";
        return new Malformed(subject + " must be " + expected + ".");
    }
}
