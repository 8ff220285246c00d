package dev.noughts.load.report;

/** A line of the table. */
public record Row(String measure, Series figures) {
    static final String HEAD = """
            | measure | median | range |
            |---|--:|--:|
            """;

    String markdown() {
        return "| " + String.join(" | ", measure, Series.show(figures.median()), figures.range()) + " |\n";
    }
}
