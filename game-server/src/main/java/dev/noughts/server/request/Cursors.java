package dev.noughts.server.request;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.refusal.Refusal;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a list, as an opaque token that only that list accepts. */
public record Cursors(String list) {
    private static final Pattern PLACE = Pattern.compile("(-?\\d{1,18})/([\\w-]{0,64})(/back)?");

    /** A sort key, and an id that breaks its ties. {@code back} asks for what comes before them. */
    public record Place(long key, String id, boolean back) {}

    public String write(long key, String id) {
        return write(new Place(key, id, false));
    }

    public String write(Place place) {
        String text = list + "/" + place.key() + "/" + place.id() + (place.back() ? "/back" : "");
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }

    public Optional<Place> read(Parameters parameters) {
        return parameters.text("cursor").map(cursor -> {
            String text = decode(cursor);
            Matcher place = PLACE.matcher(text.startsWith(list + "/") ? text.substring(list.length() + 1) : "");
            if (!place.matches()) {
                throw foreign();
            }
            return new Place(Long.parseLong(place.group(1)), place.group(2), place.group(3) != null);
        });
    }

    public static Refusal foreign() {
        return INVALID_REQUEST.because(
                "cursor is not one that this list gave. Pass its \"next\" unchanged, or leave it out.");
    }

    private static String decode(String cursor) {
        try {
            return new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }
}
