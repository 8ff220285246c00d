package dev.noughts.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Seeded damage to JSON text: a value swapped for an awkward one, bytes changed, or a piece cut out. */
public final class Mangler {
    private static final Pattern VALUE = Pattern.compile("(?<=[:,\\[])(\"[^\"]*\"(?!:)|-?\\d+|null)");
    private static final List<String> AWKWARD = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "-1",
            "0",
            "7",
            "2147483648",
            "1e400",
            "1e-2147483648",
            "0.5",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"X\"",
            "\"1-1-1-1-1\"",
            "[[null]]",
            "\"" + "9".repeat(3000) + "\"");

    private final Random random;

    public Mangler(long seed) {
        random = new Random(seed);
    }

    public byte[] mangle(String json) {
        int at = random.nextInt(json.length());
        switch (random.nextInt(4)) {
            case 0 -> {
                byte[] bytes = json.getBytes(UTF_8);
                bytes[at] = (byte) random.nextInt(256);
                return bytes;
            }
            case 1 -> {
                return (json.substring(0, at) + json.substring(Math.min(json.length(), at + 1 + random.nextInt(20))))
                        .getBytes(UTF_8);
            }
            default -> {
                var values = VALUE.matcher(json).results().toList();
                var value = values.get(random.nextInt(values.size()));
                return (json.substring(0, value.start())
                                + AWKWARD.get(random.nextInt(AWKWARD.size()))
                                + json.substring(value.end()))
                        .getBytes(UTF_8);
            }
        }
    }
}
