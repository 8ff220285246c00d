package dev.noughts.server.settings;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the origin of a web address. One that it finds is safe to put in a header. */
public final class Origins {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(https?://([\\w-]+(\\.[\\w-]+)*\\.?|\\[[0-9a-f:]+])(:\\d{1,5})?)([/?][!-~]*)?");

    private Origins() {}

    /** Empty unless this is an http or https address. */
    public static Optional<String> of(String address) {
        return Optional.of(ADDRESS.matcher(address)).filter(Matcher::matches).map(parts -> parts.group(1));
    }
}
