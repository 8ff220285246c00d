package dev.noughts.store;

import dev.noughts.embedded.CannotStart;
import org.postgresql.Driver;

/** A database's address as an operator wrote it. It may hold a password, so no message repeats it. */
final class JdbcUrl {
    private JdbcUrl() {}

    static String checked(String setting, String written) {
        String url = written.strip();
        // The driver takes USER:PASSWORD@ for part of the host's name, and would print it.
        if (withoutParameters(url).matches(".*[@;&=].*") || Driver.parseURL(url, null) == null) {
            throw new CannotStart(
                    setting + " must look like jdbc:postgresql://HOST:5432/DATABASE, with any parameters after a ?.");
        }
        return url;
    }

    /** Of several hosts only the primary will do, whatever the URL says: the driver goes by a parameter's last value. */
    static String toPrimary(String url) {
        return withoutParameters(url).contains(",")
                ? url + (url.contains("?") ? "&" : "?") + "targetServerType=primary"
                : url;
    }

    static String withoutParameters(String url) {
        return url.replaceFirst("(?s)\\?.*", "");
    }
}
