package dev.noughts.cli.json;

import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.ValueInstantiationException;

/** Says what is wrong with a document. Jackson's own messages name Java classes, which mean nothing to a user. */
public final class JsonFaults {
    private static final Map<Class<?>, String> EXPECTED = Map.of(
            String.class, "text",
            int.class, "a whole number",
            Integer.class, "a whole number",
            long.class, "a whole number",
            Long.class, "a whole number",
            boolean.class, "true or false",
            Instant.class, "a time such as 2026-01-31T12:00:00Z",
            GameId.class, "a game's id");

    private JsonFaults() {}

    public static String explain(JacksonException fault) {
        TokenStreamLocation at = fault.getLocation();
        String place =
                at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        if (fault instanceof ValueInstantiationException && fault.getCause() != null) {
            return "The rules do not allow it: " + fault.getCause().getMessage();
        }
        if (fault instanceof UnexpectedEndOfInputException) {
            return "It is cut off" + place + ".";
        }
        if (!(fault instanceof MismatchedInputException mismatch)) {
            return "It is not JSON" + place + ": " + fault.getOriginalMessage();
        }
        // These two have no exception of their own.
        if (fault.getOriginalMessage().startsWith("No content")) {
            return "It is empty.";
        }
        if (fault.getOriginalMessage().startsWith("Trailing token")) {
            return "There is more after its JSON ends" + place + ".";
        }
        String subject = fault.getPath().stream()
                .map(JacksonException.Reference::getPropertyName)
                .filter(Objects::nonNull)
                .reduce("The document", (outer, field) -> "\"" + field + "\"");
        return subject + " must be " + expected(Objects.requireNonNullElse(mismatch.getTargetType(), Object.class))
                + ".";
    }

    private static String expected(Class<?> type) {
        if (List.class.isAssignableFrom(type)) {
            return "a list";
        }
        return type.isEnum() ? "one of its known words" : EXPECTED.getOrDefault(type, "an object");
    }
}
