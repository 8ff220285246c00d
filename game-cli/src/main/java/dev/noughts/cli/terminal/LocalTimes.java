package dev.noughts.cli.terminal;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times as lists show them: to the minute, in the user's zone. */
public final class LocalTimes {
    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

    private LocalTimes() {}

    public static String of(Instant time) {
        return FORMAT.format(time);
    }
}
