package dev.noughts.embedded;

import java.util.Locale;

/** The families of operating system that keep files and name programs differently. */
enum Platform {
    LINUX,
    DARWIN,
    WINDOWS;

    static final Platform CURRENT = named(System.getProperty("os.name", ""));

    static Platform named(String osName) {
        String name = osName.toLowerCase(Locale.ROOT);
        if (name.startsWith("windows")) {
            return WINDOWS;
        }
        return name.startsWith("mac") ? DARWIN : LINUX;
    }
}
