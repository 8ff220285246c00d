package dev.noughts.embedded;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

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

    /** Windows ignores the case of a variable's name and spells it "Path", but Java's map of them does not. */
    Map<String, String> environment(Map<String, String> variables) {
        if (this != WINDOWS) {
            return variables;
        }
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(variables);
        return anyCase;
    }
}
