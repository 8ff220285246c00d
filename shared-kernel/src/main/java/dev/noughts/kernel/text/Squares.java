package dev.noughts.kernel.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A list of squares as text, such as {@code 1 5 9}. */
public final class Squares {
    private Squares() {}

    public static String write(List<Integer> squares) {
        return squares.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    public static List<Integer> read(String text) {
        return text.isEmpty()
                ? List.of()
                : Arrays.stream(text.split(" ")).map(Integer::valueOf).toList();
    }
}
